#include "core/formats/native/web_page.h"
#include "tests/fuzz/fuzz.h"

namespace flagday::formats {

void fuzzWebPage(const QByteArray& bytes) {
    checkAccepted(readWebPage(bytes));
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzWebPage)

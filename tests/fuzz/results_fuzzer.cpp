#include "core/formats/native/results_text.h"
#include "tests/fuzz/fuzz.h"

namespace flagday::formats {

void fuzzResults(const QByteArray& bytes) {
    checkAccepted(readResults(decodeText(bytes)));
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzResults)

#include "core/formats/foreign/mbf.h"
#include "tests/fuzz/fuzz.h"

namespace flagday::formats {

void fuzzForeignBinary(const QByteArray& bytes) {
    checkAccepted(readMbf(bytes));
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzForeignBinary)

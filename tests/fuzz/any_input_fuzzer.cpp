#include "tests/fuzz/fuzz.h"

namespace flagday::formats {

void fuzzAnyInput(const QByteArray& bytes) {
    checkAccepted(read(bytes));
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzAnyInput)

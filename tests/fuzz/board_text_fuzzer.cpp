#include "tests/fuzz/fuzz.h"

namespace flagday::formats {

void fuzzBoardText(const QByteArray& bytes) {
    checkAccepted(readBoardText(decodeText(bytes)));
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzBoardText)

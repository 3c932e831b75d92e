#include "tests/fuzz/fuzz.h"

namespace flagday::formats {

void fuzzShareCode(const QByteArray& bytes) {
    checkAccepted(readShareCodes(decodeText(bytes)));
    // No fuzzer finds a checksum, so the bytes are also sealed as if they were a board.
    checkAccepted(readShareCodes(sealCode(bytes)));
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzShareCode)

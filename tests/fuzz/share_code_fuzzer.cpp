#include "tests/fuzz/fuzz.h"

void flagday::formats::fuzz(const QByteArray& bytes) {
    checkAccepted(readShareCodes(decodeText(bytes)));
    // No fuzzer finds a checksum, so the bytes are also sealed as if they were a board.
    checkAccepted(readShareCodes(sealCode(bytes)));
}

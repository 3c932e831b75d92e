#include "tests/fuzz/fuzz.h"

namespace flagday::formats {

void fuzzShareCode(const QByteArray& bytes) {
    checkAccepted(readShareCodes(decodeText(bytes)));
    // No fuzzer finds a checksum, so the bytes are also sealed as if they were a board.
    for (const int version : {1, 2}) {
        checkAccepted(readShareCodes(sealCode(bytes, version)));
    }
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzShareCode)

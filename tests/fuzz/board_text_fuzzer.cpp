#include "tests/fuzz/fuzz.h"

void flagday::formats::fuzz(const QByteArray& bytes) {
    checkAccepted(readBoardText(decodeText(bytes)));
}

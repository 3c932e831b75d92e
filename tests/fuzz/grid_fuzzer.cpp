#include "core/formats/grid.h"
#include "tests/fuzz/fuzz.h"

void flagday::formats::fuzz(const QByteArray& bytes) {
    checkAccepted(readBareGrid(decodeText(bytes)));
}

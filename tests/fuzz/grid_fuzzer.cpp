#include "core/formats/grid/grid.h"
#include "tests/fuzz/fuzz.h"

namespace flagday::formats {

void fuzzGrid(const QByteArray& bytes) {
    checkAccepted(readBareGrid(decodeText(bytes)));
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzGrid)

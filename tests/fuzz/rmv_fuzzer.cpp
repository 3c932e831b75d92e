#include "tests/fuzz/replay_fuzz.h"

namespace flagday::formats {

void fuzzRmv(const QByteArray& bytes) {
    checkReplay(readRmv(bytes, true));
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzRmv)

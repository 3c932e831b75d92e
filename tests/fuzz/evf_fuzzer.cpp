#include "tests/fuzz/replay_fuzz.h"

namespace flagday::formats {

void fuzzEvf(const QByteArray& bytes) {
    checkReplay(readEvf(bytes, true));
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzEvf)

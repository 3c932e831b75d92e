#include "tests/fuzz/replay_fuzz.h"

namespace flagday::formats {

void fuzzAvf(const QByteArray& bytes) {
    checkReplay(readAvf(bytes, true));
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzAvf)

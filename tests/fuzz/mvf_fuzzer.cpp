#include "tests/fuzz/replay_fuzz.h"

namespace flagday::formats {

void fuzzMvf(const QByteArray& bytes) {
    checkReplay(readMvf(bytes, true));
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzMvf)

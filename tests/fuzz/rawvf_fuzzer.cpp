#include "tests/fuzz/replay_fuzz.h"

namespace flagday::formats {

void fuzzRawvf(const QByteArray& bytes) {
    if (const auto contents = readRawvf(decodeText(bytes)); contents && *contents) {
        checkReplay(**contents);
    }
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzRawvf)

#include "core/formats/card/png.h"
#include "tests/fuzz/fuzz.h"

namespace flagday::formats {

void fuzzPng(const QByteArray& bytes) {
    if (const auto png = vetPng(bytes)) {
        require(png->picture.size() <= bytes.size());
        checkAccepted(readShareCodes(png->cardText));
    }
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzPng)

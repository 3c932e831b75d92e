#include "core/formats/card/png.h"
#include "tests/fuzz/fuzz.h"

void flagday::formats::fuzz(const QByteArray& bytes) {
    if (const auto png = vetPng(bytes)) {
        require(png->picture.size() <= bytes.size());
        checkAccepted(readShareCodes(png->cardText));
    }
}

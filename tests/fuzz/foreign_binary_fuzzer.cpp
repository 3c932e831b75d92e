#include "core/formats/foreign/mbf.h"
#include "core/formats/foreign/replays.h"
#include "tests/fuzz/fuzz.h"

void flagday::formats::fuzz(const QByteArray& bytes) {
    for (const auto reader : {readMbf, readAvf, readEvf}) {
        checkAccepted(reader(bytes));
    }
}

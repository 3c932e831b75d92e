#include "core/formats/foreign/mbf.h"
#include "core/formats/foreign/replays.h"
#include "tests/fuzz/fuzz.h"

namespace flagday::formats {

void fuzzForeignBinary(const QByteArray& bytes) {
    for (const auto reader : {readMbf, readAvf, readEvf}) {
        checkAccepted(reader(bytes));
    }
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzForeignBinary)

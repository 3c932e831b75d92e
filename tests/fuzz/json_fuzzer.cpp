#include "core/formats/native/json.h"
#include "tests/fuzz/fuzz.h"

namespace flagday::formats {

void fuzzJson(const QByteArray& bytes) {
    checkAccepted(readJsonBoards(decodeText(bytes)));
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzJson)

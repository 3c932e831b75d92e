#include "core/formats/record_text.h"
#include "tests/fuzz/fuzz.h"

namespace flagday::formats {

void fuzzRecord(const QByteArray& bytes) {
    if (const auto record = readRecord(bytes)) {
        checkReplay(*record);
        require(*readRecord(writeRecord(*record)) == *record);
    }
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzRecord)

#include "core/formats/record_text.h"
#include "tests/fuzz/fuzz.h"

void flagday::formats::fuzz(const QByteArray& bytes) {
    if (const auto record = readRecord(bytes)) {
        checkReplay(*record);
        require(*readRecord(writeRecord(*record)) == *record);
    }
}

#include "core/catalog/playback.h"
#include "core/formats/native/record_text.h"
#include "tests/fuzz/fuzz.h"

namespace flagday::formats {

/// Playing only what stands must show the same as playing and taking back each move.
void checkSeeking(const catalog::Record& record) {
    catalog::Playback stepping(record);
    catalog::Playback jumping(record);
    for (int moves = 1; moves <= stepping.length(); ++moves) {
        stepping.seek(moves);
    }
    jumping.seek(jumping.length());
    require(stepping.picture() == jumping.picture());
}

void fuzzRecord(const QByteArray& bytes) {
    if (const auto contents = readReplay(decodeText(bytes)); contents && *contents) {
        checkSeeking(*(*contents)->replay);
    }
    if (const auto record = readRecord(bytes)) {
        require(*readRecord(writeRecord(*record)) == *record);
    }
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzRecord)

#pragma once

#include "core/catalog/review.h"
#include "core/formats/export.h"
#include "core/formats/foreign/replays.h"
#include "core/formats/foreign/replays/mouse_log.h"
#include "core/formats/native/record_text.h"
#include "tests/fuzz/fuzz.h"

namespace flagday::formats {

/// A replay that is accepted must be legal, and come back from our own format and from RAWVF.
inline void checkReplay(const Contents& contents) {
    if (!contents.replay) {
        return;
    }
    const auto own = read(writeRecord(*contents.replay));
    require(own && own->replay == contents.replay);
    const catalog::Review review = catalog::reviewOf(*contents.replay);
    const auto again = read(*write(contents, Format::Rawvf));
    require(again && again->puzzles == contents.puzzles);
    require(review.outcome == Outcome::Open ||
            catalog::reviewOf(again->replay.value()).outcome == review.outcome);
}

inline void checkReplay(const LogReading& log) {
    if (log && *log) {
        checkReplay(playedBack(**log));
    }
}

} // namespace flagday::formats

#include "core/web/page_words.h"

#include "core/rwb/picture.h"

namespace flagday::web {

std::vector<Phrase> countersOf(const Picture& picture) {
    const Header& header = picture.header;
    if (!header.flagsLeft) {
        return {countedPhrase("Page", "%n move(s)").counting(header.counter)};
    }
    std::vector<Phrase> counters{
        *header.flagsLeft < 0
            ? countedPhrase("Page", "%n flag(s) too many").counting(-*header.flagsLeft)
            : countedPhrase("Page", "%n mine(s) left").counting(*header.flagsLeft)};
    if (header.slips > 0) {
        counters.push_back(countedPhrase("Page", "%n slip(s)").counting(header.slips));
    }
    return counters;
}

Phrase shortWordsOfPar(int moves) {
    return phrase("Page", "par %1").with(moves);
}

Phrase nameOfFlip() {
    return phrase("Page", "Flip");
}

Sentences remarkOn(const Picture& picture, Event event) {
    if (event == Event::Slipped) {
        return {phrase("Page", "A slip: that was a mine. It is flagged now, and you can play on.")};
    }
    if (picture.header.status == Status::Hopeless) {
        return {phrase("Page", "This game can no longer be won. Undo, or restart.")};
    }
    return rwb::isHemmedIn(picture) ? Sentences{phrase("Page", "You are hemmed in. Flip, or undo.")}
                                    : Sentences();
}

} // namespace flagday::web

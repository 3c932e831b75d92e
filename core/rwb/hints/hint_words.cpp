#include "core/rwb/hints/hint_words.h"

#include "core/base/overloaded.h"

namespace flagday::rwb {
namespace {

/// For whoever cannot see the path.
Phrase firstMoveOf(const Passage& passage) {
    switch (passage.moves.front()) {
    case Move::Up: return phrase("Routes", "Next: up.");
    case Move::Down: return phrase("Routes", "Next: down.");
    case Move::Left: return phrase("Routes", "Next: left.");
    case Move::Right: return phrase("Routes", "Next: right.");
    case Move::Flip: break;
    }
    return phrase("Routes", "Next: flip.");
}

Sentences wordsOfMoves(const NextMoves& next) {
    const Phrase purpose =
        next.begun ? phrase("Routes", "Keep to the path.") : purposeOf(next.passage);
    Sentences sentences{purpose, firstMoveOf(next.passage)};
    if (next.hemmedIn && !next.begun && next.passage.purpose != Purpose::FlipFree) {
        sentences = {phrase("Routes", "You are hemmed in, so flip first."), purpose};
    }
    if (next.movesLeft) {
        sentences.push_back(
            (next.shortest ? countedPhrase("Routes", "The shortest win takes %n more move(s).")
                           : countedPhrase("Routes", "You can win in %n more move(s)."))
                .counting(*next.movesLeft));
    }
    return sentences;
}

Sentences wordsOfImbalance(const Imbalance& imbalance) {
    const auto [ones, free, others] = imbalance.marks;
    return {phrase("Routes", "This board cannot be won."),
            phrase("Routes", "Picture it as a chessboard, light at the top left, and count blue on "
                             "light and red on dark, leaving out the player's square."),
            free == 0
                ? phrase("Routes",
                         "That makes %1. A step keeps the count and a flip only swaps it with %2.")
                      .with(ones)
                      .with(others - ones)
                : phrase("Routes",
                         "The shown squares make %1 and the hidden ones can bring it to %2 "
                         "at most. No step or flip brings it nearer to a win.")
                      .with(ones)
                      .with(ones + free),
            phrase("Routes", "A win needs a count from %1 to %2.")
                .with(imbalance.least)
                .with(imbalance.most)};
}

} // namespace

Phrase purposeOf(const Passage& passage) {
    using enum Purpose;
    const int count = passage.count;
    switch (passage.purpose) {
    case FlipFree:
        return phrase("Routes",
                      "You are hemmed in: flip, and the blue squares round you become red.");
    case FlipToWin: return phrase("Routes", "Every other square is red, so a flip wins.");
    case TryWhite: return phrase("Routes", "Try this white square: even a bump tells its colour.");
    case ReachWhite:
        return phrase("Routes", "Get ready to try the white square at the end of this path.");
    case Sweep:
        return countedPhrase("Routes", "Turn these %n red square(s) blue in one sweep.")
            .counting(count);
    case CleanSweep:
        return countedPhrase(
                   "Routes",
                   "Turn these %n red square(s) blue. That leaves no red square on its own.")
            .counting(count);
    case LineUpSweep:
        return countedPhrase("Routes", "These moves get ready, and then sweep %n square(s).")
            .counting(count);
    case JoinStrays:
        return phrase("Routes", "The two marked red squares lie on their own. Walk between two "
                                "flips, and your trail joins them in red.");
    case ClearStrays:
        return countedPhrase("Routes",
                             "These moves fetch the marked red square(s) that lie(s) alone.")
            .counting(count);
    case Win: return phrase("Routes", "These moves leave no red square.");
    case Onward: break;
    }
    return phrase("Routes", "No quick gain is near. These moves begin a longer plan.");
}

Sentences wordsOf(const Hint& hint) {
    return std::visit(
        Overloaded{[](const NextMoves& next) { return wordsOfMoves(next); },
                   [](const Imbalance& imbalance) { return wordsOfImbalance(imbalance); },
                   [](AlreadyWon) {
                       return Sentences{phrase("Routes", "No square is red: this is a win.")};
                   }},
        hint);
}

} // namespace flagday::rwb

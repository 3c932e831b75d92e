#include "ui/wording/rwb_hints.h"

#include "core/base/overloaded.h"

#include <QCoreApplication>

namespace flagday::wording {
namespace {

struct RwbHints {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::RwbHints)
};

QString describePurpose(const rwb::Passage& passage) {
    using enum rwb::Purpose;
    const int count = passage.count;
    switch (passage.purpose) {
    case FlipFree:
        return RwbHints::tr("You are hemmed in: flip, and the blue squares round you become red.");
    case FlipToWin: return RwbHints::tr("Every other square is red, so a flip wins.");
    case TryWhite: return RwbHints::tr("Try this white square: even a bump tells its colour.");
    case ReachWhite:
        return RwbHints::tr("Get ready to try the white square at the end of this path.");
    case Sweep: return RwbHints::tr("Turn these %n red square(s) blue in one sweep.", "", count);
    case CleanSweep:
        return RwbHints::tr("Turn these %n red square(s) blue, leaving none stranded.", "", count);
    case LineUpSweep:
        return RwbHints::tr("These moves get ready, and then sweep %n square(s).", "", count);
    case JoinStrays:
        return RwbHints::tr("These moves bring two strays together: your trail joins them.");
    case ClearStrays:
        return RwbHints::tr("These moves get rid of %n stray(s), cut off from their colour.", "",
                            count);
    case Win: return RwbHints::tr("These moves leave no red square.");
    case Onward: return RwbHints::tr("No quick gain is near. These moves begin a longer plan.");
    }
    return {};
}

/// For whoever cannot see the path.
QString describeFirstMove(rwb::Move move) {
    using enum rwb::Move;
    switch (move) {
    case Up: return RwbHints::tr("Next: up.");
    case Down: return RwbHints::tr("Next: down.");
    case Left: return RwbHints::tr("Next: left.");
    case Right: return RwbHints::tr("Next: right.");
    case Flip: return RwbHints::tr("Next: flip.");
    }
    return {};
}

QString describeNextMoves(const rwb::NextMoves& next) {
    QStringList sentences{next.begun ? RwbHints::tr("Keep to the path.")
                                     : describePurpose(next.passage),
                          describeFirstMove(next.passage.moves.front())};
    if (next.hemmedIn && !next.begun && next.passage.purpose != rwb::Purpose::FlipFree) {
        sentences.prepend(RwbHints::tr("You are hemmed in, so flip first."));
        sentences.removeLast();
    }
    if (const auto left = next.movesLeft) {
        sentences << (next.shortest
                          ? RwbHints::tr("The shortest win takes %n more move(s).", "", *left)
                          : RwbHints::tr("You can win in %n more move(s).", "", *left));
    }
    return sentences.join(u' ');
}

} // namespace

QString describe(const rwb::Hint& hint) {
    return std::visit(Overloaded{[](const rwb::NextMoves& next) { return describeNextMoves(next); },
                                 [](const rwb::Imbalance& imbalance) { return explain(imbalance); },
                                 [](rwb::AlreadyWon) {
                                     return RwbHints::tr("No square is red: this is a win.");
                                 }},
                      hint);
}

QString purposeOf(const rwb::Hint& hint) {
    const auto* next = std::get_if<rwb::NextMoves>(&hint);
    return next != nullptr ? describePurpose(next->passage) : describe(hint);
}

QString explain(const rwb::Imbalance& imbalance) {
    const auto [ones, free, others] = imbalance.marks;
    const QString count =
        free == 0
            ? RwbHints::tr(
                  "That makes %1. A step keeps the count and a flip only swaps it with %2.")
                  .arg(ones)
                  .arg(others - ones)
            : RwbHints::tr("The shown squares make %1 and the hidden ones can bring it to %2 at "
                           "most. No step or flip brings it nearer to a win.")
                  .arg(ones)
                  .arg(ones + free);
    return QStringList{
        RwbHints::tr("This board cannot be won."),
        RwbHints::tr("Picture it as a chessboard, light at the top left, and count blue on light "
                     "and red on dark, leaving out the player's square."),
        count,
        RwbHints::tr("A win needs a count from %1 to %2.").arg(imbalance.least).arg(imbalance.most)}
        .join(u' ');
}

QString describePar(const catalog::Par& par) {
    using enum catalog::Par::Kind;
    switch (par.kind) {
    case Shortest: return RwbHints::tr("Par is %n move(s), the shortest possible.", "", par.moves);
    case ShortestFound:
        return RwbHints::tr("Par is %n move(s); a shorter win may exist.", "", par.moves);
    case Blind:
        return RwbHints::tr("Par is %n move(s), for a strong player who sees only what you see.",
                            "", par.moves);
    }
    return {};
}

QString describe(catalog::NoPar reason) {
    using enum catalog::NoPar;
    switch (reason) {
    case NotByMoves: break;
    case Unwinnable: return RwbHints::tr("This board could not be won.");
    case BlindPlayerLost:
        return RwbHints::tr("There is no par: this board takes luck, and our own player lost it.");
    }
    return {};
}

} // namespace flagday::wording

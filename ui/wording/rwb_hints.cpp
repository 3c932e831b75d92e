#include "ui/wording/rwb_hints.h"

#include "core/base/overloaded.h"

#include <QCoreApplication>

namespace flagday::wording {
namespace {

struct RwbHints {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::RwbHints)
};

QString adviceFor(const rwb::NextMove& next) {
    using enum rwb::Move;
    switch (next.move) {
    case Up: return next.bump ? RwbHints::tr("Bump the square above.") : RwbHints::tr("Step up.");
    case Down:
        return next.bump ? RwbHints::tr("Bump the square below.") : RwbHints::tr("Step down.");
    case Left:
        return next.bump ? RwbHints::tr("Bump the square on the left.")
                         : RwbHints::tr("Step left.");
    case Right:
        return next.bump ? RwbHints::tr("Bump the square on the right.")
                         : RwbHints::tr("Step right.");
    case Flip: return RwbHints::tr("Flip.");
    }
    return {};
}

QString describeNextMove(const rwb::NextMove& next) {
    QStringList sentences{adviceFor(next)};
    if (next.bump) {
        sentences << RwbHints::tr("Once shown, it flips with the others.");
    }
    sentences << (next.shortest
                      ? RwbHints::tr("The shortest win takes %n more move(s).", "", next.movesLeft)
                      : RwbHints::tr("You can win in %n more move(s).", "", next.movesLeft));
    return sentences.join(u' ');
}

} // namespace

QString describe(const rwb::Hint& hint) {
    return std::visit(Overloaded{[](const rwb::NextMove& next) { return describeNextMove(next); },
                                 [](const rwb::Imbalance& imbalance) { return explain(imbalance); },
                                 [](rwb::AlreadyWon) {
                                     return RwbHints::tr("No square is red: this is a win.");
                                 }},
                      hint);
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

QString describePar(int par, bool shortest) {
    return shortest ? RwbHints::tr("Par is %n move(s), the shortest possible.", "", par)
                    : RwbHints::tr("Par is %n move(s); a shorter win may exist.", "", par);
}

} // namespace flagday::wording

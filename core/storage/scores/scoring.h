#pragma once

#include "core/catalog/games.h"
#include "core/catalog/record.h"

#include <QFlags>
#include <QString>

namespace flagday::storage {

/// A way in which the player has seen a layout. The values are stored, as bits.
enum class Exposure : std::uint8_t {
    Played = 1, ///< as a designed board, or by watching a replay
    Dealt = 2,  ///< as a dealt or daily board
    Edited = 4,
    Advised = 8,   ///< a hint or the odds were given on it
    Answered = 16, ///< its answer was saved for paper, with the proofs
};
using Exposures = QFlags<Exposure>;

/// What games must share for their scores to be compared. A term that makes no difference, such
/// as the deal of a designed board, keeps its default.
struct TableKey {
    GameId game = GameId::Rwb;
    Size size;
    int mines = 0;
    /// The digest of a designed or daily board; empty for dealt ones.
    QString layout;
    RuleSet rules = RuleSet::Modern;
    Deal deal = Deal::Fair;
    Access access = Access::Direct;
    /// A designed board that the player had met before.
    bool repeat = false;

    friend bool operator==(const TableKey&, const TableKey&) = default;
};

/// The facts outside a round's own record that can make it assisted or a repeat.
struct AssistFacts {
    /// This is left empty for a fresh deal, because small boards come round again by chance.
    Exposures before;
    /// A hint or the odds were asked for.
    bool advised = false;
    /// While the round was open, the editor or a replay showed its layout.
    bool helpedElsewhere = false;
};

struct Ruling {
    /// It is saved, and counts in the statistics.
    bool recorded = false;
    /// It enters no table, best time or streak.
    bool assisted = false;
    bool repeat = false;
    TableKey table;
    /// These are the exposures that this round adds to its layout.
    Exposures newExposures;
};

/// Whether a round counts, and in which table. Once `assisted` and `repeat` are in the record, it
/// gets the same ruling whatever else is known of its layout.
Ruling rulingOn(const catalog::Record& record, const AssistFacts& facts = {});

/// The table of the boards that a request deals.
TableKey tableOf(const catalog::DealRequest& request, Access access = Access::Direct);

/// Names a board by its layout and rules, whatever its title.
QString layoutOf(const catalog::Board& board);

} // namespace flagday::storage

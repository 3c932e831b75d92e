#pragma once

#include "core/catalog/record.h"
#include "core/sweeper/review/digs.h"

#include <QStringList>

namespace flagday::storage {
enum class GameOrder : std::uint8_t;
enum class Ranking : std::uint8_t;
struct Statistics;
} // namespace flagday::storage

namespace flagday::ui {

/// A value with its caption.
struct Figure {
    QString name;
    QString value;
};

/// All that the window shows or offers differently for each game. Its sentences are in
/// wording::GameWords, and its rules and solvers in catalog::GameEntry.
class GameView {
public:
    virtual ~GameView() = default;

    /// Whether such a round is played against the clock, under the original's header.
    virtual bool isRace(RuleSet rules) const = 0;
    /// What any other is judged by: a value to show large, and the words beside it.
    virtual Figure puzzleCounter(const Picture& picture, std::optional<int> par,
                                 bool timed) const = 0;

    /// The ids of the commands that this game has and some other does not.
    virtual std::vector<std::string_view> verbs() const = 0;
    bool hasVerb(std::string_view id) const { return std::ranges::count(verbs(), id) > 0; }

    /// The orders of its score tables, the usual one first.
    virtual std::vector<storage::Ranking> rankings() const = 0;
    /// The score column that tells skill apart from time: its heading, a game's value, and a value
    /// as text.
    virtual QString skillName() const = 0;
    virtual std::optional<double> skillOf(RoundStats stats, Millis time) const = 0;
    virtual QString skillText(double skill) const = 0;
    /// The best and the typical skill. Empty where they cannot be compared, as moves across sizes.
    virtual std::vector<Figure> skillFigures(const storage::Statistics& figures,
                                             bool oneTable) const = 0;
    /// The orders in which its finished games can be listed.
    virtual std::vector<storage::GameOrder> orders() const = 0;
    /// The causes that lost games can be sorted by.
    virtual std::vector<sweeper::DigVerdict> lossCauses() const = 0;

    /// Whether stars go by par, so that any win can earn three. Otherwise they go by mistakes, and
    /// only a puzzle has them.
    virtual bool hasPar() const = 0;
    /// What more stars take, in a sentence or two.
    virtual QString starRules() const = 0;
    /// Whether the pointer's path and the wasted clicks are recorded, and an ending is reviewed at
    /// once.
    virtual bool countsClicks() const = 0;
};

const GameView& viewOf(GameId game);

// Each is in the file of its name.
const GameView& rwbView();
const GameView& sweeperView();

} // namespace flagday::ui

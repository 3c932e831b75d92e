#pragma once

#include "core/base/budget.h"
#include "core/catalog/drafts.h"
#include "core/play/route.h"
#include "core/rwb/solver/mend.h"
#include "core/sweeper/solver/hints/solve_path.h"

#include <span>

/// What the editor asks the solvers. Any of it can take a second, so it runs off the GUI thread.
namespace flagday::catalog {

enum class Fairness : std::uint8_t { Fair, Unfair, Undecided, Invalid };

/// The reason for a verdict.
enum class Finding : std::uint8_t {
    Invalid,
    // Red, White and Blue.
    Winnable,
    /// Winnable, but under `flip: shown`, which is never called fair.
    Spoilable,
    Impossible,
    // Sweeper.
    NoGuess,
    NeedsGuess,
    NeedsStart,
    OverBudget,
};

struct Par {
    /// The first two are of a player who knows every colour.
    enum class Kind : std::uint8_t { Shortest, ShortestFound, Blind };

    int moves = 0;
    Kind kind = Kind::ShortestFound;
    /// A win of that length. For a blind par, which is a mean, it is the game that came nearest.
    Route route;
};

/// Quick takes tens of milliseconds, and Thorough about a second at most.
enum class Effort : std::uint8_t { Quick, Thorough };

struct Verdict {
    GameId game = GameId::Rwb;
    Finding finding = Finding::Invalid;
    /// To light: the squares that would mend the board, or the cells where logic gets stuck.
    std::vector<Cell> cells;

    // Each of these comes with the findings that it has a meaning for.
    std::optional<DraftFault> fault;
    /// It is the par that a player is given.
    std::optional<Par> par;
    /// The board has hidden squares, and only a thorough verdict has time for their par.
    bool parPending = false;
    std::optional<rwb::Imbalance> imbalance;
    std::optional<sweeper::BoardStats> boardStats;
    std::optional<int> mines;
    std::optional<sweeper::SolvePath> path;
    /// The safe cells that logic does not reach.
    int unreached = 0;

    Fairness fairness() const;
    /// Whether a thorough verdict could say more than a quick one that says this.
    bool mayImprove() const {
        return finding == Finding::OverBudget || parPending ||
               (par && par->kind == Par::Kind::ShortestFound);
    }
};

Verdict judge(GameId game, const edit::Draft& draft, Effort effort,
              const TaskControl& control = {});

/// Much quicker than a verdict, for checking whole packs.
Finding findingOn(const Board& board, const TaskControl& control = {});

/// Ordered from the easiest to the hardest.
using sweeper::Grade;

/// Nothing for a board that needs a guess or is undecided, and in a game without grades.
std::optional<Grade> gradeOf(const Board& board, const TaskControl& control = {});

/// The ways to mend a board, from the one that leaves most of its picture alone.
enum class Remedy : std::uint8_t { Start, Clues, Cells };

/// A change for the designer to look at, and then to accept with Editor::replace.
struct Proposal {
    edit::Draft draft;
    /// The cells whose ink changes.
    std::vector<Cell> changed;
    bool movesStart = false;
    bool changesFlipRule = false;
    /// How many of the changed cells become clues, and how many cease to be.
    int cluesAdded = 0;
    int cluesRemoved = 0;
    /// What to try if this will not do.
    std::optional<Remedy> next;
    /// These are the grade of the board with its new clues, and the grade that was asked for.
    std::optional<Grade> grade;
    std::optional<Grade> wantedGrade;
    /// There was no time to try each clue.
    bool maySpareMore = false;
};

enum class NoProposal : std::uint8_t {
    /// The draft has the wrong size or only one ink.
    NothingToWorkOn,
    NoStartWillDo,
    NotFound,
    NoOther,
};

/// A small change after which the verdict is Fair, by the first remedy from `first` on that works
/// in the game. It changes nothing if the board is fair already.
Result<Proposal, NoProposal> makeFair(GameId game, const edit::Draft& draft,
                                      const TaskControl& control = {},
                                      Remedy first = Remedy::Start);
/// Takes clues away until none can be spared. With a grade it chooses all of them afresh, and
/// drops the start.
Result<Proposal, NoProposal> fewestClues(GameId game, const edit::Draft& draft,
                                         std::optional<Grade> grade,
                                         const TaskControl& control = {});
/// The same, but it proposes none of the drafts in `seen`.
Result<Proposal, NoProposal> otherClues(GameId game, const edit::Draft& draft,
                                        std::optional<Grade> grade,
                                        std::span<const edit::Draft> seen,
                                        const TaskControl& control = {});
/// A start from which the board needs no guess, or can be won.
Result<Proposal, NoProposal> findStart(GameId game, const edit::Draft& draft,
                                       const TaskControl& control = {});

} // namespace flagday::catalog

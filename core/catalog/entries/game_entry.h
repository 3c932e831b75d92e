#pragma once

#include "core/catalog/choices.h"
#include "core/catalog/games.h"
#include "core/catalog/hint_solver.h"
#include "core/screen/export.h"

namespace flagday::catalog {

struct ClueRequest {
    bool keepsClues = false;
    std::optional<Grade> grade;
    /// Answers that the designer has turned down.
    std::span<const edit::Draft> seen;
};

struct CluedDraft {
    edit::Draft draft;
    std::optional<Grade> grade;
    bool minimal = true;
};

/// All that differs between the games, above their rules. The rest of the catalog checks what it is
/// asked, and then asks this. Each board, draft or picture that comes here is of the entry's game.
class GameEntry {
public:
    virtual ~GameEntry() = default;

    virtual GameInfo info() const = 0;

    virtual int mostMines(const DealRequest& request) const = 0;
    virtual bool dealsAtFirstDig(const DealRequest& request) const = 0;
    virtual Result<Board, DealError> deal(const DealRequest& request, std::optional<Cell> start,
                                          Random& random, const TaskControl& control) const = 0;
    /// Every number and every draw in it is frozen. It must not call the ordinary dealer, which may
    /// be tuned, and may ask a solver only what has one right answer.
    virtual Board dealDaily(Random& random) const = 0;
    /// It is frozen in the same way. The day of the week counts from 0 for Monday.
    virtual Board dealShortDaily(int weekday, Random& random) const = 0;
    /// For a daily board, whether it is the short one. For any other, whether it can be a puzzle.
    virtual bool isPuzzle(const Board& board, bool daily) const = 0;
    virtual Picture showcase(const DealRequest& request, Random& random) const = 0;

    virtual std::vector<Choice> scanOrder(const Picture& picture, ScanOptions options,
                                          std::vector<Choice> extras) const = 0;

    virtual DraftKit draftKit() const = 0;
    virtual edit::Draft draftOf(const Board& board) const = 0;
    virtual Result<Board, DraftFault> boardOf(const edit::Draft& draft) const = 0;
    virtual Picture pictureOf(const edit::Draft& draft, DraftView view) const = 0;

    virtual Verdict judge(const Board& board, Effort effort, const TaskControl& control) const = 0;
    /// The finding of a thorough verdict, without the work on its par or its solve path.
    virtual Finding findingOn(const Board& board, const TaskControl& control) const = 0;
    virtual Result<edit::Draft, NoProposal> madeFair(edit::Draft draft,
                                                     const TaskControl& control) const = 0;
    virtual Result<edit::Draft, NoProposal> withFairStart(edit::Draft draft,
                                                          const TaskControl& control) const = 0;
    /// Nothing in a game that has no clues.
    virtual std::optional<CluedDraft> withClues(const edit::Draft& /*draft*/,
                                                ClueRequest /*request*/,
                                                const TaskControl& /*control*/) const {
        return std::nullopt;
    }

    /// `plan` is the game's own, and lasts from one hint of a round to the next.
    virtual std::vector<Tip> advise(const GameSnapshot& snapshot, std::any& plan,
                                    const TaskControl& control) const = 0;
    virtual Odds odds(const GameSnapshot& snapshot, const TaskControl& control) const = 0;
    virtual ParResult par(const Board& board, const TaskControl& control) const = 0;
    virtual Route routeOf(const GameSnapshot& snapshot) const = 0;

    virtual Size largestOnAtari() const = 0;
    virtual screen::AtariBoard atariBoard(const Board& board) const = 0;

protected:
    static std::vector<Cell> shuffledCells(Size size, Random& random);
    /// In a showcase, play seems to have spread from the top left as far as the diagonal.
    static bool seemsExplored(Cell cell, Size size);
    /// The draft with the start and the inks of a board.
    edit::Draft withLayout(edit::Draft draft, const Board& board) const;
};

const GameEntry& entryOf(GameId game);

// Each is in the file of its name.
const GameEntry& rwbEntry();
const GameEntry& sweeperEntry();

} // namespace flagday::catalog

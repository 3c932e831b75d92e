#include "core/catalog/entries/game_entry.h"
#include "core/catalog/entries/sweeper_drafts.h"
#include "core/catalog/entries/sweeper_tips.h"
#include "core/sweeper/deal.h"
#include "core/sweeper/picture.h"
#include "core/sweeper/solver/design/compose.h"
#include "core/sweeper/solver/design/fair_deal.h"
#include "core/sweeper/solver/design/graded_deal.h"
#include "core/sweeper/solver/design/short_daily.h"
#include "core/sweeper/solver/verdict.h"

#include <limits>

namespace flagday::catalog {

namespace {

class SweeperEntry final : public GameEntry {
    using Draft = edit::Draft;
    using Ground = sweeper::Ground;

public:
    GameInfo info() const override {
        return {.id = GameId::Sweeper,
                .key = "sweeper",
                .minSide = sweeper::minSide,
                .maxSide = sweeper::maxSide,
                .levels = {{"easy", {10, 8}, 10},
                           {"cool", {14, 9}, 20},
                           {"hard", {18, 11}, 40},
                           {"beginner", {9, 9}, 10},
                           {"intermediate", {16, 16}, 40},
                           {"expert", {30, 16}, 99}},
                .variants = {{Deal::Fair, RuleSet::Modern},
                             {Deal::Random, RuleSet::Modern},
                             {Deal::Random, RuleSet::Atari},
                             {Deal::Easy, RuleSet::Modern},
                             {Deal::Medium, RuleSet::Modern},
                             {Deal::Hard, RuleSet::Modern},
                             {Deal::Fiendish, RuleSet::Modern}},
                .sample = {.size = {20, 11}, .mines = 82},
                .onHome = {.size = {7, 6}, .mines = 7},
                .hasMineCount = true,
                .hasCustomSizes = true,
                .hasFlags = true};
    }

    int mostMines(const DealRequest& request) const override {
        return request.size.area() - (dealsAtFirstDig(request) ? sweeper::openingCells : 1);
    }

    bool dealsAtFirstDig(const DealRequest& request) const override {
        return request.rules == RuleSet::Modern;
    }

    Result<Board, DealError> deal(const DealRequest& request, std::optional<Cell> start,
                                  Random& random, const TaskControl& control) const override {
        const Size size = request.size;
        if (request.rules == RuleSet::Atari) {
            return Board(sweeper::dealRandom(size, request.mines, std::nullopt, random));
        }
        const Cell first = start ? *start : size.cellAt(random.below(size.area()));
        if (request.deal == Deal::Random) {
            return Board(sweeper::dealRandom(size, request.mines, first, random));
        }
        Budget budget(sweeper::dealSteps, control);
        const auto grade = gradeOfDeal(request.deal);
        if (auto board =
                grade ? sweeper::dealGraded(*grade, size, request.mines, first, random, budget)
                      : sweeper::dealFair(size, request.mines, first, random, budget)) {
            return Board(std::move(*board));
        }
        return DealError{grade ? DealError::Code::NoBoardOfGrade : DealError::Code::NoFairBoard};
    }

    Board dealDaily(Random& random) const override {
        constexpr Size size{16, 12};
        constexpr int mines = 36;
        while (true) {
            std::vector<Cell> cells = shuffledCells(size, random);
            const Cell start = cells.back();
            cells.pop_back();
            for (const Cell beside : Neighbours(start, size)) {
                std::erase(cells, beside);
            }
            sweeper::Board board{Grid<Ground>(size, Ground::Safe), start};
            for (const Cell cell : std::span(cells).first(mines)) {
                board.ground[cell] = Ground::Mine;
            }
            // With a limit, a faster solver could accept a board that a slower one gave up on.
            Budget unlimited(std::numeric_limits<std::int64_t>::max());
            const sweeper::NoGuess answer = sweeper::judge(board, unlimited).noGuess;
            assert(answer != sweeper::NoGuess::Undecided);
            if (answer == sweeper::NoGuess::Yes) {
                return board;
            }
        }
    }

    Board dealShortDaily(int weekday, Random& random) const override {
        return sweeper::dealShortDaily(weekday, random);
    }

    bool isPuzzle(const Board& board, bool daily) const override {
        // The player is waiting, so a board that is too tangled to judge at once is a race.
        constexpr std::int64_t quickSteps = sweeper::verdictSteps / 8;
        const auto& own = std::get<sweeper::Board>(board);
        Budget budget(quickSteps);
        return daily ? !own.clues.empty()
                     : sweeper::judge(own, budget).noGuess == sweeper::NoGuess::Yes;
    }

    Picture showcase(const DealRequest& request, Random& random) const override {
        sweeper::State state(sweeper::dealRandom(request.size, request.mines, std::nullopt, random),
                             RuleSet::Modern);
        for (const Cell cell : CellsOf(request.size)) {
            if (seemsExplored(cell, request.size)) {
                const bool mine = state.board.ground[cell] == Ground::Mine;
                state.covers[cell] = mine ? sweeper::Cover::Flag : sweeper::Cover::Open;
            }
        }
        return sweeper::pictureOf(state, {});
    }

    std::vector<Choice> scanOrder(const Picture& picture, ScanOptions options,
                                  std::vector<Choice> extras) const override {
        return sweeper::scanOrder(picture, options, std::move(extras));
    }

    DraftKit draftKit() const override {
        using enum edit::Brush;
        return {.brushes = {{Filled, Tile::Mine},
                            {Blank, Tile::Open0},
                            {Start, Tile::Start},
                            {Clue, Tile::Open2},
                            {Hole, Tile::Hole}},
                .firstSize = {14, 9},
                .fillPercent = 16};
    }

    Draft draftOf(const Board& board) const override {
        return sweeperDraftOf(std::get<sweeper::Board>(board));
    }

    Result<Board, DraftFault> boardOf(const Draft& draft) const override {
        sweeper::Board board = sweeperLayoutOf(draft);
        if (const auto fault = faultOf(board)) {
            return *fault;
        }
        return Board(std::move(board));
    }

    Picture pictureOf(const Draft& draft, DraftView view) const override {
        return draftPictureOf(sweeperLayoutOf(draft), view);
    }

    Verdict judge(const Board& board, Effort effort, const TaskControl& control) const override {
        return verdictOn(std::get<sweeper::Board>(board), effort, control);
    }

    Finding findingOn(const Board& board, const TaskControl& control) const override {
        const auto& own = std::get<sweeper::Board>(board);
        Budget budget(sweeper::verdictSteps, control);
        switch (sweeper::judge(own, budget).noGuess) {
        case sweeper::NoGuess::Yes: return Finding::NoGuess;
        case sweeper::NoGuess::No: return Finding::NeedsGuess;
        case sweeper::NoGuess::Undecided: break;
        }
        return sweeper::canBegin(own) ? Finding::OverBudget : Finding::NeedsStart;
    }

    Result<Draft, NoProposal> madeFair(Draft draft, const TaskControl& control) const override {
        const auto mended = withMinesMoved(draft, control);
        if (!mended) {
            return NoProposal::NotFound;
        }
        return withLayout(std::move(draft), *mended);
    }

    std::optional<CluedDraft> withClues(const Draft& draft, ClueRequest request,
                                        const TaskControl& control) const override {
        const sweeper::Board board = sweeperLayoutOf(draft);
        Budget budget(sweeper::verdictSteps, control);
        std::vector<sweeper::Board> seen;
        std::ranges::transform(request.seen, std::back_inserter(seen), sweeperLayoutOf);
        const auto composed = request.grade
                                  ? sweeper::composeAt(*request.grade, board, budget, seen)
                              : request.keepsClues ? sweeper::addClues(board, budget)
                                                   : sweeper::spareClues(board, budget, seen);
        if (!composed) {
            return std::nullopt;
        }
        return CluedDraft{withLayout(draft, composed->board), composed->grade, composed->minimal};
    }

    Result<Draft, NoProposal> withFairStart(Draft draft,
                                            const TaskControl& control) const override {
        const sweeper::Board board = sweeperLayoutOf(draft);
        Budget budget(sweeper::verdictSteps, control);
        if (sweeper::judge(board, budget).noGuess == sweeper::NoGuess::Yes) {
            return draft;
        }
        const sweeper::StartSearch search = sweeper::findStart(board, budget);
        if (search.noGuess != sweeper::NoGuess::Yes) {
            return search.noGuess == sweeper::NoGuess::No ? NoProposal::NoStartWillDo
                                                          : NoProposal::NotFound;
        }
        draft.start = search.start;
        return draft;
    }

    std::vector<Tip> advise(const GameSnapshot& snapshot, std::any& /*plan*/,
                            const TaskControl& control) const override {
        const sweeper::State state = stateOf(snapshot);
        if (snapshot.dealPending) {
            const Size size = state.covers.size();
            return {
                {.words = {phrase("Proofs", "Dig anywhere: the first dig always opens an area.")},
                 .move = digOrUnflag(state, {size.width / 2, size.height / 2})}};
        }
        if (const auto start = state.markedStart(); start && snapshot.asked.empty()) {
            return {{{phrase("Proofs", "Begin at the marked tile, which is safe.")},
                     {},
                     {*start},
                     {},
                     digOrUnflag(state, *start)}};
        }
        sweeper::Question question = questionOf(state);
        question.asked = snapshot.asked;
        return tipsOn(question, snapshot.wholeProof, control);
    }

    Odds odds(const GameSnapshot& snapshot, const TaskControl& control) const override {
        return oddsOn(positionOf(stateOf(snapshot)), control);
    }

    ParResult par(const Board& /*board*/, const TaskControl& /*control*/) const override {
        return NoPar::NotByMoves;
    }

    Route routeOf(const GameSnapshot& /*snapshot*/) const override { return {}; }

    Size largestOnAtari() const override { return screen::largestSweeperExport; }

    screen::AtariBoard atariBoard(const Board& board) const override {
        return screen::atariBoardOf(std::get<sweeper::Board>(board));
    }

private:
    static sweeper::State stateOf(const GameSnapshot& snapshot) {
        return stateAfter(std::get<sweeper::Board>(snapshot.board), snapshot.rules, snapshot.moves);
    }

    static Move digOrUnflag(const sweeper::State& state, Cell cell) {
        return {state.covers[cell] == sweeper::Cover::Flag ? MoveKind::Unmark : MoveKind::Dig,
                cell};
    }
};

} // namespace

const GameEntry& sweeperEntry() {
    static const SweeperEntry entry;
    return entry;
}

} // namespace flagday::catalog

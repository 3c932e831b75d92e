#include "core/catalog/entries/game_entry.h"
#include "core/rwb/blind/par.h"
#include "core/rwb/deal.h"
#include "core/rwb/game.h"
#include "core/rwb/hints/hint_words.h"
#include "core/rwb/picture.h"
#include "core/rwb/route.h"
#include "core/rwb/scan_order.h"
#include "core/rwb/solver/walk.h"

#include <iterator>
#include <tuple>

namespace flagday::catalog {

namespace {

using edit::Draft;
using edit::Ink;
using edit::Spot;

class RwbEntry final : public GameEntry {
public:
    GameInfo info() const override {
        GameInfo info{.id = GameId::Rwb,
                      .key = "rwb",
                      .minSide = rwb::minSide,
                      .maxSide = rwb::maxSide,
                      .firstLevel = 2,
                      .variants = {{Deal::Fair, RuleSet::Modern},
                                   {Deal::Random, RuleSet::Modern},
                                   {Deal::Open, RuleSet::Modern}},
                      .sample = {.size = {8, 8}},
                      .onHome = {.size = {4, 4}},
                      .ranksByMoves = true,
                      .coverTile = Tile::White,
                      .mainLevels = {1, 2, 3, 4, 6, 10}};
        for (int side = rwb::minSide; side <= rwb::maxSide; ++side) {
            info.levels.push_back({{}, {side, side}});
        }
        return info;
    }

    int mostMines(const DealRequest& /*request*/) const override { return 0; }
    bool dealsAtFirstDig(const DealRequest& /*request*/) const override { return false; }

    Result<Board, DealError> deal(const DealRequest& request, std::optional<Cell> start,
                                  Random& random, const TaskControl& /*control*/) const override {
        return Board(rwb::deal(request.size, request.deal, start, random));
    }

    Board dealDaily(Random& random) const override {
        constexpr Size size{6, 6};
        constexpr int reds = 18;
        while (true) {
            const std::vector<Cell> cells = shuffledCells(size, random);
            rwb::Board board{Grid<rwb::Square>(size, {rwb::Colour::Blue, false}), cells.back(),
                             rwb::FlipRule::All};
            for (const Cell cell : std::span(cells).first(reds)) {
                board.squares[cell].colour = rwb::Colour::Red;
            }
            board.squares[board.player] = rwb::playersSquare;
            if (rwb::isWinnable(board)) {
                return board;
            }
        }
    }

    Board dealShortDaily(int weekday, Random& random) const override {
        return rwb::dealShortDaily(weekday, random);
    }

    bool isPuzzle(const Board& board, bool daily) const override {
        return !daily || rwb::isFullyShown(std::get<rwb::Board>(board));
    }

    Picture showcase(const DealRequest& request, Random& random) const override {
        const Size size = request.size;
        const Cell middle{(size.width - 1) / 2, (size.height - 1) / 2};
        rwb::State state{rwb::deal(size, Deal::Fair, middle, random)};
        for (const Cell cell : CellsOf(size)) {
            state.board.squares[cell].shown |=
                request.deal == Deal::Open || seemsExplored(cell, size);
        }
        return rwb::pictureOf(state);
    }

    std::vector<Choice> scanOrder(const Picture& picture, ScanOptions /*options*/,
                                  std::vector<Choice> extras) const override {
        std::vector<Choice> stops = rwb::scanOrder(picture);
        std::ranges::move(extras, std::back_inserter(stops));
        return stops;
    }

    DraftKit draftKit() const override {
        using enum edit::Brush;
        return {.brushes = {{Filled, Tile::Red},
                            {Blank, Tile::Blue},
                            {Start, Tile::Blue},
                            {Show, Tile::Blue},
                            {Hide, Tile::White}},
                .rules = {DraftRule::OnlyShownFlip},
                .firstSize = {6, 6},
                .fillPercent = 50};
    }

    Draft draftOf(const Board& board) const override {
        const auto& own = std::get<rwb::Board>(board);
        const auto spotOf = [](rwb::Square square) {
            return Spot{square.colour == rwb::Colour::Red ? Ink::Filled : Ink::Blank, square.shown};
        };
        Draft draft{own.squares.converted(spotOf), own.player, own.flip == rwb::FlipRule::Shown};
        // The start's square is shown only for being the start, and should not stay so when that
        // moves.
        draft.spots[own.player].shown = rwb::isFullyShown(own);
        return draft;
    }

    Result<Board, DraftFault> boardOf(const Draft& draft) const override {
        if (!draft.start) {
            return DraftFault::NoStart;
        }
        rwb::Board board = layoutOf(draft);
        if (rwb::isWon(board)) {
            return DraftFault::NoRed;
        }
        return Board(std::move(board));
    }

    Picture pictureOf(const Draft& draft, DraftView view) const override {
        const auto tileOf = [&](Spot spot) {
            if (view == DraftView::Opening && !spot.shown) {
                return Tile::White;
            }
            return spot.ink == Ink::Filled ? Tile::Red : Tile::Blue;
        };
        Picture picture{GameId::Rwb, draft.spots.converted(tileOf), draft.start.value_or(Cell{}),
                        draft.start ? Pointer::Player : Pointer::None, Header{.bumps = 0}};
        if (draft.start) {
            picture.tiles[*draft.start] = Tile::Blue;
        }
        return picture;
    }

    Verdict judge(const Board& board, Effort effort, const TaskControl& control) const override {
        const auto& own = std::get<rwb::Board>(board);
        if (!rwb::isFullyShown(own) && rwb::isWinnable(own)) {
            Verdict verdict{.game = GameId::Rwb,
                            .finding = findingOn(board, control),
                            .parPending = effort == Effort::Quick};
            if (!verdict.parPending) {
                const ParResult blind = par(board, control);
                verdict.par = blind ? std::optional(*blind) : std::nullopt;
            }
            return verdict;
        }
        Budget budget(effort == Effort::Quick ? rwb::quickSolveSteps : rwb::fullSolveSteps,
                      control);
        if (const auto solution = rwb::solve(own, budget)) {
            return {.game = GameId::Rwb,
                    .finding = findingOn(board, control),
                    .par = seeingPar(own, *solution)};
        }
        const rwb::Imbalance imbalance = rwb::findImbalance(own).value();
        return {.game = GameId::Rwb,
                .finding = Finding::Impossible,
                .cells = imbalance.squares,
                .imbalance = imbalance};
    }

    Finding findingOn(const Board& board, const TaskControl& /*control*/) const override {
        const auto& own = std::get<rwb::Board>(board);
        if (!rwb::isWinnable(own)) {
            return Finding::Impossible;
        }
        return own.flip == rwb::FlipRule::All ? Finding::Winnable : Finding::Spoilable;
    }

    Result<Draft, NoProposal> madeFair(Draft draft, const TaskControl& /*control*/) const override {
        draft.onlyShownFlip = false;
        if (!draft.start) {
            draft.start = bestStart(draft);
        }
        Draft fair = withLayout(draft, rwb::makeFair(layoutOf(draft)));
        // What lies under the start is no part of the board.
        fair.spots[*fair.start] = draft.spots[*fair.start];
        return fair;
    }

    Result<Draft, NoProposal> withFairStart(Draft draft,
                                            const TaskControl& /*control*/) const override {
        if (!draft.start || !rwb::isWinnable(layoutOf(draft))) {
            draft.start = bestStart(draft);
        }
        if (!rwb::isWinnable(layoutOf(draft))) {
            return NoProposal::NoStartWillDo;
        }
        return draft;
    }

    std::vector<Tip> advise(const GameSnapshot& snapshot, std::any& plan,
                            const TaskControl& control) const override {
        rwb::State state{std::get<rwb::Board>(snapshot.board)};
        for (const Move move : snapshot.moves) {
            rwb::play(state, move);
        }
        if (!plan.has_value()) {
            plan = rwb::Guide();
        }
        Budget budget(rwb::fullSolveSteps, control);
        const rwb::Hint hint = std::any_cast<rwb::Guide&>(plan).hint(state.board, budget);
        Tip tip{.words = rwb::wordsOf(hint),
                .chequered = std::holds_alternative<rwb::Imbalance>(hint)};
        if (const auto* next = std::get_if<rwb::NextMoves>(&hint)) {
            const rwb::Passage& passage = next->passage;
            tip.move = rwb::recorded(passage.moves.front(), state.board.player);
            tip.evidence = passage.squares;
            tip.good = {rwb::targetOf(passage.moves.front(), state.board.player)};
            tip.path = next->path;
            tip.walk = *next;
        }
        return {tip};
    }

    Odds odds(const GameSnapshot& /*snapshot*/, const TaskControl& /*control*/) const override {
        return Grid<double>();
    }

    ParResult par(const Board& board, const TaskControl& control) const override {
        const auto& own = std::get<rwb::Board>(board);
        if (!rwb::isWinnable(own)) {
            return NoPar::Unwinnable;
        }
        if (rwb::isFullyShown(own)) {
            return judge(board, Effort::Thorough, control).par.value();
        }
        const auto blind = rwb::blindPar(own, rwb::playBlind(own, control), control);
        if (!blind) {
            return NoPar::BlindPlayerLost;
        }
        return Par{blind->par, Par::Kind::Blind, rwb::routeOf(own, blind->moves)};
    }

    Route routeOf(const GameSnapshot& snapshot) const override {
        return rwb::routeOf(std::get<rwb::Board>(snapshot.board), snapshot.moves);
    }

    Size largestOnAtari() const override { return screen::largestRwbExport; }

    screen::AtariBoard atariBoard(const Board& board) const override {
        return screen::atariBoardOf(std::get<rwb::Board>(board));
    }

private:
    static Par seeingPar(const rwb::Board& board, const rwb::Solution& solution) {
        return {solution.par, solution.shortest ? Par::Kind::Shortest : Par::Kind::ShortestFound,
                rwb::routeOf(board, solution.moves)};
    }

    /// Playable or not. A missing start is at the top left.
    static rwb::Board layoutOf(const Draft& draft) {
        const auto squareOf = [](Spot spot) {
            return rwb::Square{spot.ink == Ink::Filled ? rwb::Colour::Red : rwb::Colour::Blue,
                               spot.shown};
        };
        rwb::Board board{draft.spots.converted(squareOf), draft.start.value_or(Cell{}),
                         draft.onlyShownFlip ? rwb::FlipRule::Shown : rwb::FlipRule::All};
        board.squares[board.player] = rwb::playersSquare;
        return board;
    }

    /// The one that leaves the least to mend: if it can be, on a blue square and near the old
    /// start.
    static Cell bestStart(Draft draft) {
        const Cell old = draft.start.value_or(*blankDraft(draft.size()).start);
        const auto drawbacks = [&](Cell cell) {
            draft.start = cell;
            const rwb::Board board = layoutOf(draft);
            const auto imbalance = rwb::findImbalance(board);
            return std::tuple(rwb::isWon(board), imbalance ? imbalance->changes : 0,
                              draft.spots[cell].ink, rwb::distance(cell, old), cell);
        };
        auto least = drawbacks(old);
        for (const Cell cell : draft.spots.cells()) {
            least = std::min(least, drawbacks(cell));
        }
        return std::get<Cell>(least);
    }
};

} // namespace

const GameEntry& rwbEntry() {
    static const RwbEntry entry;
    return entry;
}

} // namespace flagday::catalog

#include "core/sweeper/solver/design/mend_symmetric.h"

#include "core/base/random.h"
#include "core/sweeper/solver/player.h"

namespace flagday::sweeper {
namespace {

constexpr int symmetricTries = 24;
constexpr std::size_t changesCompared = 32;

class SymmetricMender {
public:
    SymmetricMender(const Board& board, const Images& imagesOf, Budget& budget)
        : board_(board), imagesOf_(imagesOf), budget_(budget), player_(board) {}

    /// The cells that must change, or nothing if this try came to a dead end.
    std::optional<std::vector<Cell>> tryOnce(bool onlyRemoves) {
        player_.load(board_);
        locked_ =
            board_.ground.converted([](Ground one) -> std::uint8_t { return one == Ground::Hole; });
        std::ranges::for_each(board_.clues, [this](Cell clue) { lock(clue); });
        if (board_.start) {
            lock(*board_.start);
        }
        for (const Cell cell : locked_.cells()) {
            locked_[cell] |= onlyRemoves && board_.ground[cell] != Ground::Mine ? 1 : 0;
        }
        std::vector<Cell> changes;
        while (cellsLeft() > 0) {
            const auto change = bestChange();
            if (!change) {
                return std::nullopt;
            }
            toggle(*change);
            lock(*change);
            changes.push_back(*change);
        }
        std::vector<Cell> needed;
        for (const Cell change : changes) {
            toggle(change);
            if (cellsLeft() > 0) {
                toggle(change);
                std::ranges::copy(imagesOf_(change), std::back_inserter(needed));
            }
        }
        return needed;
    }

private:
    /// What logic leaves of the layout as it now is. One that cannot be played is the worst.
    int cellsLeft() {
        const int area = board_.ground.size().area();
        budget_.spend(area);
        player_.begin(board_.start);
        if (player_.mines() == 0) {
            return area;
        }
        if (player_.play(budget_) != solver::Ending::Cleared) {
            return player_.knowledge().unknownCells();
        }
        return cluesOpenAll(player_.board(board_.start)) ? area : 0;
    }

    /// Of some cells in or beside the unknown, the one whose change lets logic get furthest.
    std::optional<Cell> bestChange() {
        std::vector<Cell> cells = cellsNearTheEdge();
        random_.shuffle(cells);
        cells.resize(std::min(cells.size(), changesCompared));
        std::optional<Cell> best;
        std::pair<int, int> least;
        for (const Cell cell : cells) {
            toggle(cell);
            // Of equal changes, taking mines away ends soonest.
            if (const std::pair harm{cellsLeft(), player_.mines()}; !best || harm < least) {
                best = cell;
                least = harm;
            }
            toggle(cell);
        }
        return budget_.exhausted() ? std::nullopt : best;
    }

    std::vector<Cell> cellsNearTheEdge() {
        const solver::Knowledge& knowledge = player_.knowledge();
        const auto isUnknown = [&](Cell cell) {
            return knowledge.status(knowledge.lattice().indexOf(cell)) ==
                   solver::CellState::Unknown;
        };
        std::vector<Cell> edge;
        std::vector<Cell> inland;
        for (const Cell cell : locked_.cells()) {
            const auto differs = [&](Cell other) {
                return board_.ground[other] != Ground::Hole && isUnknown(other) != isUnknown(cell);
            };
            if (const bool atEdge = std::ranges::any_of(locked_.around(cell), differs);
                locked_[cell] == 0 && (atEdge || isUnknown(cell))) {
                (atEdge ? edge : inland).push_back(cell);
            }
        }
        return edge.empty() ? inland : edge;
    }

    void toggle(Cell cell) {
        for (const Cell image : imagesOf_(cell)) {
            player_.toggle(player_.lattice().indexOf(image));
        }
    }

    void lock(Cell cell) {
        for (const Cell image : imagesOf_(cell)) {
            locked_[image] = 1;
        }
    }

    const Board& board_;
    const Images& imagesOf_;
    Budget& budget_;
    solver::Player player_;
    /// The cells that may not change, or not again.
    Grid<std::uint8_t> locked_;
    Random random_{0};
};

} // namespace

std::optional<Board> mendSymmetric(const Board& board, const Images& imagesOf, Budget& budget) {
    SymmetricMender mender(board, imagesOf, budget);
    std::optional<std::vector<Cell>> fewest;
    for (int tries = 0; tries < symmetricTries && !budget.exhausted(); ++tries) {
        // Taking mines away may change more, but seldom comes to a dead end.
        if (auto changes = mender.tryOnce(tries % 3 == 1);
            changes && (!fewest || changes->size() < fewest->size())) {
            fewest = std::move(changes);
        }
    }
    if (!fewest) {
        return std::nullopt;
    }
    Board mended = board;
    for (const Cell cell : *fewest) {
        mended.ground[cell] = board.ground[cell] == Ground::Mine ? Ground::Safe : Ground::Mine;
    }
    return mended;
}

} // namespace flagday::sweeper

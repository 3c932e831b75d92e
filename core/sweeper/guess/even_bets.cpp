#include "core/sweeper/guess/even_bets.h"

namespace flagday::sweeper::solver {
namespace {

/// A bet that seems less likely than this is not counted out.
constexpr double faintestBet = 0.004;

class BetFinder {
public:
    explicit BetFinder(Supposer& supposer)
        : supposer_(supposer), now_(supposer.now()), known_(now_.knowledge),
          leaning_(known_.lattice().indices()) {}

    std::vector<EvenBet> find() {
        const int down = known_.lattice().stepTo({0, 1});
        for (const CellIndex cell : now_.uncertain) {
            consider(std::array{cell}, std::array{cell + 1});
            consider(std::array{cell}, std::array{cell + down});
            consider(std::array{cell, cell + down + 1}, std::array{cell + 1, cell + down});
        }
        findChains();
        return std::move(bets_);
    }

private:
    using Cells = std::span<const CellIndex>;

    /// The cells that share a number's last mine with this one, and with no third.
    UpToEight rivalsOf(CellIndex cell) const {
        UpToEight rivals;
        for (const int step : known_.lattice().steps()) {
            const Around pair = known_.unknownAround(cell + step);
            if (known_.status(cell + step) == CellState::Open && countOf(pair) == 2) {
                int sum = 0;
                known_.lattice().forEach(cell + step, pair, [&](CellIndex one) { sum += one; });
                rivals.push(sum - cell);
            }
        }
        return rivals;
    }

    void findChains() {
        std::vector<bool> seen(leaning_.size());
        for (const CellIndex first : now_.uncertain) {
            if (seen[first] || rivalsOf(first).size() == 0) {
                continue;
            }
            std::array<std::vector<CellIndex>, 2> sides;
            std::vector<std::pair<CellIndex, int>> reached{{first, 0}};
            while (!reached.empty()) {
                const auto [cell, side] = reached.back();
                reached.pop_back();
                if (seen[cell]) {
                    continue;
                }
                seen[cell] = true;
                sides[side].push_back(cell);
                for (const CellIndex rival : rivalsOf(cell)) {
                    reached.emplace_back(rival, 1 - side);
                }
            }
            if (sides[0].size() == sides[1].size()) {
                consider(sides[0], sides[1]);
            }
        }
    }

    /// Finds the hidden cells whose numbers would tell the two apart. False if one in sight does.
    bool findWitnesses(Cells one, Cells other) {
        const auto forEachBeside = [&](Cells cells, auto visit) {
            for (const CellIndex cell : cells) {
                for (const int step : known_.lattice().steps()) {
                    visit(cell + step);
                }
            }
        };
        forEachBeside(one, [&](CellIndex cell) { ++leaning_[cell]; });
        forEachBeside(other, [&](CellIndex cell) { --leaning_[cell]; });
        witnesses_.clear();
        bool told = false;
        for (const Cells side : {one, other}) {
            for (const CellIndex cell : side) {
                leaning_[cell] = 0;
            }
        }
        const auto collect = [&](CellIndex cell) {
            if (std::exchange(leaning_[cell], 0) == 0) {
                return;
            }
            const CellState status = known_.status(cell);
            told |= status == CellState::Open || status == CellState::Safe;
            if (status == CellState::Unknown) {
                witnesses_.push_back(cell);
            }
        };
        forEachBeside(one, collect);
        forEachBeside(other, collect);
        return !told;
    }

    void consider(Cells one, Cells other) {
        const auto unknown = [&](CellIndex cell) {
            return known_.status(cell) == CellState::Unknown;
        };
        if (!std::ranges::all_of(one, unknown) || !std::ranges::all_of(other, unknown) ||
            !findWitnesses(one, other)) {
            return;
        }
        double likely = now_.chances[one.front()];
        for (const CellIndex witness : witnesses_) {
            likely *= now_.chances[witness];
        }
        const auto same = [&](const EvenBet& bet) {
            return std::ranges::is_permutation(bet.one, one) &&
                   std::ranges::is_permutation(bet.other, other);
        };
        if (likely < faintestBet || isFarInland(one.front()) || std::ranges::any_of(bets_, same)) {
            return;
        }
        const double loss = supposer_.suppose([&](Knowledge& knowledge) {
            for (const Cells mines : {one, Cells(witnesses_)}) {
                std::ranges::for_each(mines, [&](CellIndex cell) { knowledge.markMine(cell); });
            }
            std::ranges::for_each(other, [&](CellIndex cell) { knowledge.markSafe(cell); });
        });
        if (loss > 0) {
            bets_.push_back({{one.begin(), one.end()}, {other.begin(), other.end()}, loss});
        }
    }

    /// On a dense board every such cell would seem worth counting out.
    bool isFarInland(CellIndex cell) const {
        return witnesses_.size() > 3 && known_.unknownAround(cell) == 0xff;
    }

    Supposer& supposer_;
    const Outlook& now_;
    const Knowledge& known_;
    /// How many more of one side a cell touches than of the other. All 0 between uses.
    std::vector<int> leaning_;
    std::vector<CellIndex> witnesses_;
    std::vector<EvenBet> bets_;
};

} // namespace

std::vector<EvenBet> findEvenBets(Supposer& supposer) {
    return BetFinder(supposer).find();
}

} // namespace flagday::sweeper::solver

#include "core/sweeper/guess/endgame.h"

#include "core/base/random.h"
#include "core/sweeper/guess/layouts.h"

#include <numeric>
#include <unordered_map>

namespace flagday::sweeper::solver {
namespace {

constexpr double mostLayoutsSearched = 10'000;

/// All layouts are equally likely, so the best play is the one that wins the most of them.
class EndgameSearch {
public:
    EndgameSearch(const Outlook& outlook, const std::vector<CellSet>& layouts, Budget& budget)
        : budget_(budget), cells_(static_cast<int>(outlook.uncertain.size())),
          shows_(layouts.size() * outlook.uncertain.size()), keys_(layouts.size()) {
        for (int cell = 0; cell < cells_; ++cell) {
            const CellSet around = uncertainAround(outlook, outlook.uncertain[cell]);
            for (int layout = 0; layout < std::ssize(layouts); ++layout) {
                const CellSet mines = layouts[layout];
                shows_[cell * layouts.size() + layout] = static_cast<std::uint8_t>(
                    (mines >> cell & 1U) != 0 ? mine : std::popcount(mines & around));
            }
        }
        Random random(0);
        std::ranges::generate(keys_, [&] { return random.next(); });
    }

    struct Line {
        int wins;
        int cell;
    };

    /// The best dig, and how many layouts the favourite wins.
    std::pair<Line, int> best(std::optional<int> favourite) {
        std::vector<int> all(keys_.size());
        std::iota(all.begin(), all.end(), 0);
        const CellSet cells = ~CellSet{0} >> (mostCellsInSet - cells_);
        const Line first{favourite ? winsAfter(*favourite, all, cells, 0) : 0,
                         favourite.value_or(0)};
        const Line other = choose(all, cells, first.wins);
        return {other.wins > first.wins ? other : first, first.wins};
    }

private:
    using Layouts = std::span<int>;

    /// What a cell shows: the uncertain mines round it, or this.
    static constexpr int mine = 9;
    using Shown = std::array<int, mine + 1>;

    struct Known {
        int wins;
        /// Otherwise `wins` is an upper bound.
        bool exact;
    };

    const std::uint8_t* showsOf(int cell) const { return &shows_[cell * keys_.size()]; }

    Shown tally(int cell, Layouts layouts) const {
        Shown shown{};
        const std::uint8_t* shows = showsOf(cell);
        for (const int layout : layouts) {
            ++shown[shows[layout]];
        }
        return shown;
    }

    /// Here and below, an answer of `floor` or less is only an upper bound. `cells` are those that
    /// may still tell some layouts apart.
    int wins(Layouts layouts, CellSet cells, int floor) {
        const auto count = static_cast<int>(layouts.size());
        if (count == 1 || count <= floor || budget_.exhausted()) {
            return count;
        }
        std::uint64_t key = 0;
        for (const int layout : layouts) {
            key += keys_[layout];
        }
        if (const auto known = known_.find(key);
            known != known_.end() && (known->second.exact || known->second.wins <= floor)) {
            return known->second.wins;
        }
        const int found = choose(layouts, cells, floor).wins;
        known_[key] = {found, found > floor};
        return found;
    }

    Line choose(Layouts layouts, CellSet cells, int floor) {
        constexpr int stepsPerCell = 6;
        const auto count = static_cast<int>(layouts.size());
        budget_.spend(std::popcount(cells) * (count / 2 + stepsPerCell));
        std::array<Line, mostCellsInSet> digs;
        int size = 0;
        for (CellSet rest = cells; rest != 0; rest &= rest - 1) {
            const int cell = std::countr_zero(rest);
            const Shown shown = tally(cell, layouts);
            const int safe = count - shown[mine];
            // A cell that can show only one number may as well be dug last.
            if (*std::max_element(shown.begin(), shown.end() - 1) == safe) {
                cells &= ~(CellSet{1} << cell);
            } else if (safe == count) {
                return {winsAfter(cell, layouts, cells, floor), cell};
            } else {
                digs[size++] = {safe, cell};
            }
        }
        std::sort(digs.begin(), digs.begin() + size, [](Line a, Line b) {
            return std::pair(b.wins, a.cell) < std::pair(a.wins, b.cell);
        });
        // With nothing to learn, one layout can be played for.
        Line best{1, size > 0 ? digs[0].cell : -1};
        for (const auto [safe, cell] : std::span(digs).first(size)) {
            const int toBeat = std::max(floor, best.wins);
            if (safe <= toBeat) {
                best.wins = std::max(best.wins, safe);
                break;
            }
            if (const int found = winsAfter(cell, layouts, cells, toBeat); found > best.wins) {
                best = {found, cell};
            }
        }
        return best;
    }

    int winsAfter(int cell, Layouts layouts, CellSet cells, int floor) {
        constexpr int stepsPerSplit = 30;
        const Shown shown = tally(cell, layouts);
        Shown ends{};
        std::exclusive_scan(shown.begin(), shown.end(), ends.begin(), 0);
        spare_.assign(layouts.begin(), layouts.end());
        const std::uint8_t* shows = showsOf(cell);
        for (const int layout : spare_) {
            layouts[ends[shows[layout]]++] = layout;
        }
        budget_.spend(std::ssize(layouts) + stepsPerSplit);
        int most = static_cast<int>(layouts.size()) - shown[mine];
        for (int number = 0; number < mine && most > floor; ++number) {
            if (const int count = shown[number]; count > 1) {
                most -= count;
                most += wins(layouts.subspan(ends[number] - count, count),
                             cells & ~(CellSet{1} << cell), floor - most);
            }
        }
        return most;
    }

    Budget& budget_;
    int cells_;
    /// By cell, then by layout.
    std::vector<std::uint8_t> shows_;
    /// A set of layouts is known by the sum of their keys.
    std::vector<std::uint64_t> keys_;
    std::unordered_map<std::uint64_t, Known> known_;
    std::vector<int> spare_;
};

} // namespace

std::optional<BestDig> searchEndgame(const Outlook& outlook, std::optional<CellIndex> favourite,
                                     Budget& budget) {
    const std::vector<CellIndex>& cells = outlook.uncertain;
    if (cells.size() > mostCellsInSet || outlook.layouts.over(Count(1)) > mostLayoutsSearched) {
        return std::nullopt;
    }
    const std::vector<CellSet> layouts = listLayouts(outlook, budget);
    if (layouts.empty()) {
        return std::nullopt;
    }
    std::optional<int> first;
    if (favourite) {
        first = static_cast<int>(std::ranges::find(cells, *favourite) - cells.begin());
    }
    const auto [best, favouriteWins] = EndgameSearch(outlook, layouts, budget).best(first);
    const auto [wins, cell] = best;
    if (budget.exhausted()) {
        return std::nullopt;
    }
    const auto chanceAt = [&](CellIndex index) { return outlook.chances[index]; };
    return BestDig{cell < 0 ? std::ranges::min(cells, {}, chanceAt) : cells[cell],
                   wins / static_cast<double>(layouts.size()),
                   favouriteWins / static_cast<double>(layouts.size())};
}

} // namespace flagday::sweeper::solver

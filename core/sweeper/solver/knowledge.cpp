#include "core/sweeper/solver/knowledge.h"

#include <utility>

namespace flagday::sweeper::solver {
namespace {

constexpr Cell partnerOffset(int partner) {
    return {partner % 5 - 2, partner / 5 - 2};
}

/// For each partner and each set of its neighbours: the same cells, seen from the centre.
constexpr auto seenFromCentre = [] {
    std::array<std::array<Around, 256>, Knowledge::partners> table{};
    for (int partner = 0; partner < Knowledge::partners; ++partner) {
        const Cell offset = partnerOffset(partner);
        for (unsigned way = 0; way < directions.size(); ++way) {
            const Cell cell{offset.x + directions[way].x, offset.y + directions[way].y};
            const auto index = std::ranges::find(directions, cell) - directions.begin();
            const auto bit = static_cast<Around>(1U << index); // 0 for a cell out of reach
            for (unsigned lower = 0; lower < 1U << way; ++lower) {
                table[partner][lower | 1U << way] = table[partner][lower] | bit;
            }
        }
    }
    return table;
}();

/// The bit by which the neighbour in this direction refers back to the centre.
constexpr Around backFrom(unsigned way) {
    return static_cast<Around>(0x80U >> way);
}

Around neighboursOnBoard(Cell cell, Size size) {
    constexpr unsigned top = 0b0000'0111;
    constexpr unsigned bottom = 0b1110'0000;
    constexpr unsigned left = 0b0010'1001;
    constexpr unsigned right = 0b1001'0100;
    return static_cast<Around>(~((cell.y == 0 ? top : 0) | (cell.x == 0 ? left : 0) |
                                 (cell.y == size.height - 1 ? bottom : 0) |
                                 (cell.x == size.width - 1 ? right : 0)));
}

} // namespace

Knowledge::Knowledge(Size size, int mines)
    : lattice_(size), blank_(lattice_.indices()), changed_(size.area() + 1) {
    for (const Cell cell : CellsOf(size)) {
        blank_[lattice_.indexOf(cell)] = {neighboursOnBoard(cell, size), 0, CellState::Unknown};
    }
    unfinished_.reserve(size.area());
    reset(mines);
}

Knowledge::Knowledge(const Position& position) : Knowledge(position.clues.size(), position.mines) {
    for (const Cell cell : position.clues.cells()) {
        if (position.clues[cell] == holeClue) {
            cutOut(lattice_.indexOf(cell));
        }
    }
    reset(position.mines);
    for (const Cell cell : position.clues.cells()) {
        if (position.clues[cell] >= 0) {
            open(lattice_.indexOf(cell), position.clues[cell]);
        } else if (position.clues[cell] == mineClue) {
            markMine(lattice_.indexOf(cell));
        }
    }
}

void Knowledge::cutOut(CellIndex index) {
    blank_[index] = {};
    ++holes_;
    for (unsigned way = 0; way < directions.size(); ++way) {
        blank_[index + lattice_.steps()[way]].unknown &= ~backFrom(way);
    }
}

void Knowledge::reset(int mines) {
    facts_ = blank_;
    listed_.assign(facts_.size(), {});
    changedCount_ = 0;
    unpaired_.clear();
    unstudied_.clear();
    unfinished_.clear();
    unknownCells_ = lattice_.size().area() - holes_;
    minesLeft_ = mines;
    contradicted_ = false;
}

std::span<const CellIndex> Knowledge::unfinished() {
    std::erase_if(unfinished_, [this](CellIndex number) { return facts_[number].unknown == 0; });
    return unfinished_;
}

void Knowledge::open(CellIndex index, int clue) {
    settle(index, CellState::Open);
    openSafe(index, clue);
}

void Knowledge::openSafe(CellIndex index, int clue) {
    facts_[index].status = CellState::Open;
    facts_[index].need = static_cast<std::int8_t>(facts_[index].need + clue);
    changed_[changedCount_++] = index;
    unfinished_.push_back(index);
}

void Knowledge::markSafe(CellIndex index) {
    settle(index, CellState::Safe);
}

void Knowledge::markMine(CellIndex index) {
    settle(index, CellState::Mine);
}

void Knowledge::amend(CellIndex index, int change) {
    minesLeft_ += change;
    for (const int step : lattice_.steps()) {
        if (Facts& facts = facts_[index + step]; facts.status == CellState::Open) {
            facts.need = static_cast<std::int8_t>(facts.need + change);
            wake(index + step);
        }
    }
}

void Knowledge::forgetMine(CellIndex index) {
    facts_[index].status = CellState::Unknown;
    ++unknownCells_;
    ++minesLeft_;
    unfinished();
    for (unsigned way = 0; way < directions.size(); ++way) {
        const CellIndex neighbour = index + lattice_.steps()[way];
        Facts& facts = facts_[neighbour];
        if (facts.status == CellState::Open && facts.unknown == 0) {
            unfinished_.push_back(neighbour);
        }
        facts.unknown |= backFrom(way);
        ++facts.need;
        wake(neighbour);
    }
}

inline void Knowledge::settle(CellIndex index, CellState status) {
    assert(facts_[index].status == CellState::Unknown);
    const int mine = status == CellState::Mine ? 1 : 0;
    facts_[index].status = status;
    --unknownCells_;
    minesLeft_ -= mine;

    // The hottest loop of a deal. Byte stores may alias the members, so it works on copies.
    Facts* const facts = facts_.data();
    CellIndex* const changed = changed_.data();
    int count = changedCount_;
#pragma GCC unroll 8
    for (unsigned way = 0; way < directions.size(); ++way) {
        const CellIndex neighbour = index + lattice_.steps()[way];
        Facts& beside = facts[neighbour];
        beside.unknown &= ~backFrom(way);
        beside.need = static_cast<std::int8_t>(beside.need - mine);
        changed[count] = neighbour;
        count += std::exchange(beside.resting, false) ? 1 : 0;
    }
    changedCount_ = count;
}

void Knowledge::wake(CellIndex index) {
    if (std::exchange(facts_[index].resting, false)) {
        changed_[changedCount_++] = index;
    }
}

std::optional<Deduction> Knowledge::singleAt(CellIndex number) const {
    const Facts facts = facts_[number];
    if (facts.unknown == 0) {
        return std::nullopt;
    }
    if (facts.need == 0) {
        return Deduction{number, 0, number, facts.unknown};
    }
    if (facts.need == countOf(facts.unknown)) {
        return Deduction{number, facts.unknown, number, 0};
    }
    return std::nullopt;
}

std::optional<Deduction> Knowledge::pairAt(CellIndex number, int partner) const {
    const CellIndex other = number + lattice_.stepTo(partnerOffset(partner));
    const Facts here = facts_[number];
    const Facts there = facts_[other];
    const Around shared = here.unknown & seenFromCentre[partner][there.unknown];
    if (shared == 0 || there.status != CellState::Open) {
        return std::nullopt;
    }
    const Around onlyHere = here.unknown & ~shared;
    const Around onlyThere = there.unknown & ~seenFromCentre[partners - 1 - partner][shared];
    if ((onlyHere | onlyThere) == 0) {
        return std::nullopt;
    }
    // One number's lead over the other can only come from the cells that it has to itself.
    if (here.need - there.need == countOf(onlyHere)) {
        return Deduction{number, onlyHere, other, onlyThere};
    }
    if (there.need - here.need == countOf(onlyThere)) {
        return Deduction{other, onlyThere, number, onlyHere};
    }
    return std::nullopt;
}

std::optional<Deduction> Knowledge::nextSingle() {
    while (changedCount_ > 0) {
        const CellIndex number = changed_[--changedCount_];
        Facts& facts = facts_[number];
        facts.resting = true;
        contradicted_ |= facts.need < 0 || facts.need > countOf(facts.unknown);
        if (facts.unknown == 0) {
            continue;
        }
        if (const auto deduction = singleAt(number)) {
            return deduction;
        }
        listForHarderRules(number);
    }
    return std::nullopt;
}

void Knowledge::listForHarderRules(CellIndex number) {
    if (!std::exchange(listed_[number].unpaired, true)) {
        unpaired_.push_back(number);
    }
    if (!std::exchange(listed_[number].unstudied, true)) {
        unstudied_.push_back(number);
    }
}

std::optional<Deduction> Knowledge::nextPair() {
    for (; !unpaired_.empty(); unpaired_.pop_back()) {
        const CellIndex number = unpaired_.back();
        if (facts_[number].unknown != 0) {
#pragma GCC unroll 25
            for (int partner = 0; partner < partners; ++partner) {
                if (const auto deduction = pairAt(number, partner)) {
                    return deduction;
                }
            }
        }
        listed_[number].unpaired = false;
    }
    return std::nullopt;
}

std::optional<CellIndex> Knowledge::nextUnstudied() {
    for (; !unstudied_.empty(); unstudied_.pop_back()) {
        const CellIndex number = unstudied_.back();
        if (listed_[number].unstudied && facts_[number].unknown != 0) {
            return number;
        }
        listed_[number].unstudied = false;
    }
    return std::nullopt;
}

void Knowledge::markStudied(std::span<const CellIndex> numbers) {
    for (const CellIndex number : numbers) {
        listed_[number].unstudied = false;
    }
}

} // namespace flagday::sweeper::solver

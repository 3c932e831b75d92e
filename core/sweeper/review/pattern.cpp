#include "core/sweeper/review/pattern.h"

#include <algorithm>
#include <set>

namespace flagday::sweeper {
namespace {

/// What a number needs besides the mines that a line knows of, and those that one number proves.
int needAt(Cell number, const ProofLine& line, const Position& position) {
    const Grid<std::int8_t>& clues = position.clues;
    if (!clues.contains(number) || clues[number] < 0) {
        return -1;
    }
    const auto isCovered = [&](Cell cell) {
        return clues[cell] == hiddenClue || clues[cell] == mineClue;
    };
    const auto isCrowded = [&](Cell cell) {
        return clues[cell] == std::ranges::count_if(clues.around(cell), isCovered);
    };
    const auto isKnown = [&](Cell cell) {
        return isCovered(cell) &&
               (clues[cell] == mineClue || std::ranges::count(line.knownMines, cell) > 0 ||
                std::ranges::any_of(clues.around(cell), isCrowded));
    };
    return clues[number] - static_cast<int>(std::ranges::count_if(clues.around(number), isKnown));
}

Pattern patternOfPair(const ProofLine& first, const ProofLine& second, const Position& position) {
    const auto need = [&](Cell cell) {
        return needAt(cell, cell == first.numbers.front() ? first : second, position);
    };
    const auto [low, high] =
        std::ranges::minmax({first.numbers.front(), second.numbers.front()}, {}, need);
    if (need(low) != 1 || need(high) > 2) {
        return Pattern::TwoNumbers;
    }
    if (need(high) == 1) {
        return Pattern::OneOne;
    }
    const Cell way{high.x - low.x, high.y - low.y};
    const auto needBeyond = [&](int cells) {
        return need({high.x + cells * way.x, high.y + cells * way.y});
    };
    if (std::abs(way.x) + std::abs(way.y) == 1 && needBeyond(1) == 1) {
        return Pattern::OneTwoOne;
    }
    return std::abs(way.x) + std::abs(way.y) == 1 && needBeyond(1) == 2 && needBeyond(2) == 1
               ? Pattern::OneTwoTwoOne
               : Pattern::OneTwo;
}

} // namespace

Pattern patternOf(const Hint& hint, const Position& position) {
    const Proof proof = proofOf(hint.steps);
    if (countsMines(proof) || supposes(proof)) {
        return countsMines(proof) ? Pattern::MineCount : Pattern::Supposing;
    }
    const auto groupsOf = [&](const ProofLine& line) {
        std::vector<int> groups = line.premises;
        std::erase_if(groups, [&](int earlier) { return !proof[earlier].isLettered(); });
        return groups;
    };
    Pattern hardest = Pattern::OneNumber;
    for (const ProofLine& line : proof) {
        const std::vector<int> groups = groupsOf(line);
        if (groups.size() == 1 && !line.isLettered()) {
            hardest = std::max(hardest, patternOfPair(proof[groups.front()], line, position));
        } else if (!groups.empty() || line.kind == ProofLine::Kind::EveryCase) {
            hardest = Pattern::Groups;
        }
    }
    return hardest;
}

} // namespace flagday::sweeper

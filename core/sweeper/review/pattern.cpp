#include "core/sweeper/review/pattern.h"

#include <algorithm>
#include <set>

namespace flagday::sweeper {
namespace {

/// What a number needs besides the mines that a step knows of, and those that one number proves.
int needAt(Cell number, const Inference& step, const Position& position) {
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
               (clues[cell] == mineClue || std::ranges::count(step.knownMines, cell) > 0 ||
                std::ranges::any_of(clues.around(cell), isCrowded));
    };
    return clues[number] - static_cast<int>(std::ranges::count_if(clues.around(number), isKnown));
}

Pattern patternOfPair(const Inference& step, const Position& position) {
    const auto need = [&](Cell cell) { return needAt(cell, step, position); };
    const auto [low, high] = std::ranges::minmax(step.numbers, {}, need);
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
    Pattern hardest = Pattern::OneNumber;
    for (const Inference& step : hint.steps) {
        using enum Inference::Kind;
        if (step.kind == Pair) {
            hardest = std::max(hardest, patternOfPair(step, position));
        } else if (step.kind == Cases) {
            hardest =
                std::max(hardest, supposes(step.proof) ? Pattern::Supposing : Pattern::Groups);
        } else if (step.kind == MineCount || step.kind == AllMinesFound) {
            hardest = Pattern::MineCount;
        }
    }
    return hardest;
}

} // namespace flagday::sweeper

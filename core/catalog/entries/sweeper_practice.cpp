#include "core/catalog/practice.h"

#include "core/sweeper/solver/odds.h"

#include <functional>

namespace flagday::catalog {
namespace {

/// No way leaves a board as it was. Only a square one gets quarter turns, since a wide one would
/// then be too tall for the window.
Cell turned(Cell cell, Size size, int turn) {
    const int way = 1 + turn % (size.width == size.height ? 7 : 3);
    const Cell mirrored{(way & 1) != 0 ? size.width - 1 - cell.x : cell.x,
                        (way & 2) != 0 ? size.height - 1 - cell.y : cell.y};
    return (way & 4) != 0 ? Cell{mirrored.y, mirrored.x} : mirrored;
}

sweeper::Board boardShowing(Grid<sweeper::Ground> ground, const std::function<bool(Cell)>& isOpen) {
    sweeper::Board board{std::move(ground)};
    for (const Cell cell : board.ground.cells()) {
        if (isOpen(cell)) {
            board.clues.push_back(cell);
        }
    }
    return board;
}

Record turnedRecord(const Record& mistake, const sweeper::Board& board, int turn) {
    const Size size = board.ground.size();
    Grid<sweeper::Ground> ground(size);
    Grid<std::uint8_t> open(size);
    for (const Cell cell : CellsOf(size)) {
        ground[turned(cell, size, turn)] = board.ground[cell];
    }
    for (const Cell clue : board.clues) {
        open[turned(clue, size, turn)] = 1;
    }
    Record record{{boardShowing(ground, [&](Cell cell) { return open[cell] != 0; })},
                  mistake.settings,
                  mistake.history};
    for (TimedMove& timed : record.history.moves) {
        timed.move.cell = turned(timed.move.cell, size, turn);
    }
    return record;
}

} // namespace

Record recordOfMistake(const Record& lost, const sweeper::Hindsight& hindsight) {
    const auto& [position, flags, asked] = hindsight.question;
    const Grid<sweeper::Ground>& ground = std::get<sweeper::Board>(lost.puzzle.board).ground;
    Record record{
        {boardShowing(ground, [&clues = position.clues](Cell cell) { return clues[cell] >= 0; })},
        {Origin::Practice, RuleSet::Puzzle}};
    for (const Cell flag : flags) {
        if (ground[flag] == sweeper::Ground::Mine) {
            record.history.moves.push_back({{}, {MoveKind::Flag, flag}});
        }
    }
    record.history.moves.push_back(
        {{}, {hindsight.hint.dig ? MoveKind::Dig : MoveKind::Flag, asked.front()}});
    return record;
}

Exercise::Answer Exercise::judge(Move move, Event event, const Picture& after) const {
    const auto isAsked = [this](Cell cell) { return std::ranges::count(question.asked, cell) > 0; };
    if (move.kind == MoveKind::Flag) {
        return odds[move.cell] != 1 ? Answer::Wrong
               : isAsked(move.cell) ? Answer::Right
                                    : Answer::NotYet;
    }
    if (move.kind != MoveKind::Dig && move.kind != MoveKind::Chord) {
        return Answer::NotYet;
    }
    // A chord is sound, because any flag that was not certain has ended the exercise.
    if (event == Event::Slipped || odds[move.cell] != 0) {
        return Answer::Wrong;
    }
    const auto isFound = [&](Cell cell) {
        return move.kind == MoveKind::Dig ? cell == move.cell : isOpen(after.tiles[cell]);
    };
    return std::ranges::any_of(question.asked, isFound) ? Answer::Right : Answer::Elsewhere;
}

std::optional<Exercise> exerciseOf(const Record& mistake, int turn, const TaskControl& control) {
    const auto* board = std::get_if<sweeper::Board>(&mistake.puzzle.board);
    const auto isOnBoard = [&](const TimedMove& timed) {
        return board->ground.contains(timed.move.cell);
    };
    if (board == nullptr || mistake.history.moves.empty() ||
        !std::ranges::all_of(mistake.history.moves, isOnBoard)) {
        return std::nullopt;
    }
    Exercise exercise{turnedRecord(mistake, *board, turn)};
    std::vector<TimedMove>& moves = exercise.record.history.moves;
    const Move right = moves.back().move;
    moves.pop_back();
    sweeper::State state(std::get<sweeper::Board>(exercise.record.puzzle.board), RuleSet::Puzzle);
    Budget budget(sweeper::oddsSteps, control);
    const auto odds = exactOdds(positionOf(state), budget);
    if (!odds || state.covers[right.cell] == sweeper::Cover::Open) {
        return std::nullopt;
    }
    // A flag that was only lucky would give something away.
    std::erase_if(moves, [&](const TimedMove& timed) {
        return (*odds)[timed.move.cell] != 1 || apply(state, timed.move) == Event::None;
    });
    exercise.question = questionOf(state);
    exercise.question.asked = {right.cell};
    const auto hint = findHint(exercise.question, budget);
    if (!hint || proofOf(hint->steps).empty()) {
        return std::nullopt;
    }
    exercise.pattern = patternOf(*hint, exercise.question.position);
    exercise.wanted = right.kind;
    exercise.numbers = numbersOf(proofOf(hint->steps));
    exercise.question.asked = hint->steps.back().proof.back().cells;
    std::erase_if(exercise.question.asked, [&](Cell cell) { return isFlag(state.covers[cell]); });
    exercise.odds = *odds;
    return exercise;
}

} // namespace flagday::catalog

#include "ui/library/packs/sweeper_paper.h"

#include "core/catalog/verdict.h"
#include "core/sweeper/rules.h"
#include "core/sweeper/solver/design/paper.h"
#include "core/sweeper/solver/odds.h"
#include "core/sweeper/solver/verdict.h"
#include "ui/wording/games.h"

namespace flagday::ui {
namespace {

int numbersIn(const sweeper::Position& position) {
    return static_cast<int>(
        std::ranges::count_if(position.clues, [](std::int8_t clue) { return clue >= 0; }));
}

std::optional<PaperPuzzle> paperPuzzleOf(const catalog::Puzzle& puzzle, const QString& title,
                                         const TaskControl& control) {
    const auto& board = std::get<sweeper::Board>(puzzle.board);
    Budget budget(sweeper::oddsSteps, control);
    const auto position = sweeper::paperPuzzle(board, budget);
    if (!position) {
        return std::nullopt;
    }
    Budget solving(sweeper::oddsSteps, control);
    return PaperPuzzle{title,
                       QString::fromStdString(puzzle.note),
                       board,
                       *position,
                       numbersIn(positionOf(sweeper::openedState(board))),
                       numbersIn(*position),
                       catalog::gradeOf(board, control),
                       sweeper::solveOnPaper(*position, solving)};
}

} // namespace

bool suitsPaper(const catalog::Puzzle& puzzle) {
    const auto* board = std::get_if<sweeper::Board>(&puzzle.board);
    return board != nullptr && sweeper::canBegin(*board) &&
           std::max(board->ground.width(), board->ground.height()) <= longestSideOnSheet;
}

PaperPack paperPackOf(const formats::Contents& pack, const TaskControl& control) {
    PaperPack paper{QString::fromStdString(pack.title), QString::fromStdString(pack.pack.author),
                    QString::fromStdString(pack.pack.note)};
    const int count = static_cast<int>(pack.puzzles.size());
    Budget progress(count, control);
    for (int place = 0; place < count && progress.spend(1); ++place) {
        const catalog::Puzzle& puzzle = pack.puzzles[place];
        const QString title =
            wording::numberedTitle(place + 1, QString::fromStdString(puzzle.title));
        if (auto printed = place < mostBoardsOnSheet && suitsPaper(puzzle)
                               ? paperPuzzleOf(puzzle, title, {control.stop})
                               : std::nullopt) {
            paper.puzzles.push_back(*std::move(printed));
        } else {
            paper.leftOut << title;
        }
    }
    return paper;
}

} // namespace flagday::ui

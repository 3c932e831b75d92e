#pragma once

#include "core/formats/contents.h"
#include "core/sweeper/solver/design/paper_solution.h"

#include <QString>
#include <QStringList>

#include <vector>

namespace flagday::ui {

inline constexpr int mostBoardsOnSheet = 200;
inline constexpr int longestSideOnSheet = 40;

/// A board as it is printed.
struct PaperPuzzle {
    QString title;
    QString note;
    sweeper::Board board;
    sweeper::Position position;
    /// Paper shows no new number when a tile is dug, so it needs more than the board begins with.
    int numbersOnScreen = 0;
    int numbersOnPaper = 0;
    std::optional<sweeper::Grade> gradeOnScreen;
    sweeper::PaperSolution solution;
};

struct PaperPack {
    QString title;
    QString author;
    QString note;
    std::vector<PaperPuzzle> puzzles;
    /// The titles of the boards that do not suit paper.
    QStringList leftOut;
};

/// A Sweeper board that shows something to begin with, and whose cells would not be too small.
bool suitsPaper(const catalog::Puzzle& puzzle);

/// Any thread may call it.
PaperPack paperPackOf(const formats::Contents& pack, const TaskControl& control);

} // namespace flagday::ui

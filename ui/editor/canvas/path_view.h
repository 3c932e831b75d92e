#pragma once

#include "core/sweeper/solver/hints/solve_path.h"
#include "ui/art/look.h"

#include <QWidget>

class QLabel;

/// The solve path, as the editor shows it.
namespace flagday::ui {

using SolveSteps = Grid<std::optional<sweeper::SolveStep>>;

/// Tints each of `cells` by its reasoning, the more strongly the later it falls, and writes the
/// turn in its corner with a sign for the reasoning.
void paintSolveSteps(QPainter& painter, const SolveSteps& solveSteps, const QRect& cells, int side,
                     Look look);

/// Names the colours and signs of the reasoning that a path uses.
class PathLegend : public QWidget {
    Q_OBJECT

public:
    PathLegend();

    void explain(const sweeper::SolvePath& path, Look look);

private:
    struct Entry {
        QWidget* whole;
        QLabel* chip;
    };

    std::vector<Entry> entries_;
};

} // namespace flagday::ui

#include "ui/editor/canvas/path_view.h"

#include "ui/kit/controls/widgets.h"
#include "ui/wording/verdicts.h"

#include <QLabel>
#include <QPainter>

namespace flagday::ui {
namespace {

struct ReasoningStyle {
    Hue hue;
    /// For those who cannot tell the colours apart.
    const char* sign;
};

/// In the order of sweeper::Reasoning.
constexpr std::array<ReasoningStyle, 6> reasoningStyles{{{Hue::Grey, "~"},
                                                         {Hue::Green, ""},
                                                         {Hue::Sky, "+"},
                                                         {Hue::Teal, "="},
                                                         {Hue::Gold, "++"},
                                                         {Hue::Pink, "#"}}};

constexpr int smallestSideWithTurn = 26;

void paintTurn(QPainter& painter, QPoint corner, int height, sweeper::SolveStep fall, Look look) {
    const ReasoningStyle style = reasoningStyles.at(static_cast<std::size_t>(fall.by));
    const QString text = QString::number(fall.turn) + style.sign;
    QFont font = painter.font();
    font.setPixelSize(std::max(height * 6 / 7, 1));
    font.setBold(true);
    painter.setFont(font);
    const QRect label(corner,
                      QSize(painter.fontMetrics().horizontalAdvance(text) + height / 3, height));
    painter.fillRect(label, look.colour(style.hue, 13));
    painter.setPen(Qt::black);
    painter.drawText(label, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace

void paintSolveSteps(QPainter& painter, const SolveSteps& solveSteps, const QRect& cells, int side,
                     Look look) {
    int turns = 1;
    for (const auto& fall : solveSteps) {
        turns = std::max(turns, fall ? fall->turn : 0);
    }
    for (const Cell cell : solveSteps.cells()) {
        const auto fall = solveSteps[cell];
        if (!fall || fall->turn == 0 || !cells.contains(cell.x, cell.y)) {
            continue;
        }
        const bool roomy = side >= smallestSideWithTurn;
        QColor tint = look.colour(reasoningStyles.at(static_cast<std::size_t>(fall->by)).hue, 7);
        tint.setAlpha(roomy ? 30 + 80 * fall->turn / turns : 110 + 110 * fall->turn / turns);
        painter.fillRect(cell.x * side, cell.y * side, side, side, tint);
        if (roomy) {
            paintTurn(painter, {cell.x * side, cell.y * side}, side * 3 / 10 + 1, *fall, look);
        }
    }
}

PathLegend::PathLegend() {
    setLayout(makeRow({}));
    layout()->setContentsMargins({});
    layout()->addWidget(makeLabel(tr("Turn n:"), TextStyle::Quiet));
    for (std::size_t index = 0; index < reasoningStyles.size(); ++index) {
        const Entry entry{new QWidget, new QLabel};
        auto* pair = new QHBoxLayout(entry.whole);
        pair->setContentsMargins({});
        pair->setSpacing(ems(.25));
        pair->addWidget(entry.chip, 0, Qt::AlignVCenter);
        pair->addWidget(makeLabel(wording::nameOf(static_cast<sweeper::Reasoning>(index))));
        layout()->addWidget(entry.whole);
        entries_.push_back(entry);
    }
    static_cast<QHBoxLayout*>(layout())->addStretch();
}

void PathLegend::explain(const sweeper::SolvePath& path, Look look) {
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const auto by = static_cast<sweeper::Reasoning>(index);
        entries_[index].whole->setVisible(
            std::ranges::any_of(path.solveSteps, [by](const auto& fall) {
                return fall && fall->turn > 0 && fall->by == by;
            }));
        QLabel* chip = entries_[index].chip;
        chip->setText(QString(" n%1 ").arg(reasoningStyles[index].sign));
        chip->setStyleSheet("color: black; font-weight: bold; background: " +
                            look.colour(reasoningStyles[index].hue, 13).name());
    }
}

} // namespace flagday::ui

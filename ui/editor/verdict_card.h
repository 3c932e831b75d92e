#pragma once

#include "ui/editor/canvas/path_view.h"
#include "ui/editor/design_checker.h"
#include "ui/kit/controls/pixel_view.h"

namespace flagday::ui {

/// Says whether the board is fair and offers to mend it; then shows the offer, to accept or drop.
class VerdictCard : public Card {
    Q_OBJECT

public:
    VerdictCard(Context& context, DesignChecker& checker, GameId game);

    QPushButton* acceptButton() const { return accept_; }
    /// Under the board its height must follow only its width, or the board would move under the
    /// brush.
    int steadyHeight(int width) const;

private:
    struct Face {
        QString headline;
        QString text;
        Sprite sign;
        Hue hue;
    };

    Face face() const;
    void redraw();

    Context& context_;
    const DesignChecker& checker_;
    PixelView* badge_;
    QLabel* headline_;
    QLabel* text_;
    QPushButton* makeFair_;
    QPushButton* findStart_;
    QPushButton* accept_;
    QPushButton* another_;
    QPushButton* drop_;
    QPushButton* fewestClues_;
    QPushButton* path_;
    QPushButton* proofs_;
    PathLegend* legend_ = new PathLegend;
    bool hasClues_;
};

} // namespace flagday::ui

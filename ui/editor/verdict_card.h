#pragma once

#include "ui/editor/design_checker.h"
#include "ui/kit/pixel_view.h"

namespace flagday::ui {

/// Says whether the board is fair and offers to mend it; then shows the offer, to accept or drop.
class VerdictCard : public Card {
    Q_OBJECT

public:
    VerdictCard(Context& context, DesignChecker& checker);

    QPushButton* acceptButton() const { return accept_; }

protected:
    /// In a narrow card the buttons go below, to leave the headline whole.
    void resizeEvent(QResizeEvent* event) override;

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
    ElidedLabel* headline_;
    QLabel* text_;
    QPushButton* makeFair_;
    QPushButton* findStart_;
    QPushButton* accept_;
    QPushButton* drop_;
    QWidget* buttons_;
    QGridLayout* grid_;
};

} // namespace flagday::ui

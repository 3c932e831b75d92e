#pragma once

#include "ui/editor/canvas/drawing_input.h"

namespace flagday::ui {

/// The brushes, the tools and everything that changes the board at one go, in named groups.
class ToolPanel : public Card {
    Q_OBJECT

public:
    ToolPanel(Context& context, Design& design, DrawingInput& drawing);

signals:
    /// The next thing to do is on the board.
    void penChosen();
    void playersViewToggled(bool on);

private:
    class Shelf;

    QWidget* makeBrushes();
    QWidget* makeTools();
    QWidget* makeSymmetries();
    QWidget* makeSelection();
    QWidget* makeChanges();
    QWidget* makeBoardSettings();
    QWidget* makeFlipRule();
    QPushButton* makeCommandIcon(const char* id, Sprite icon);
    template <class Part>
    QPushButton* addPenPart(Shelf* shelf, Part edit::Pen::*part, Part value, const QString& name,
                            Sprite icon);
    /// Runs now, and whenever the design or the pen changes.
    void follow(const std::function<void()>& show);

    Context& context_;
    Design& design_;
    DrawingInput& drawing_;
};

} // namespace flagday::ui

#pragma once

#include "core/catalog/hint_solver.h"
#include "core/play/game.h"
#include "ui/kit/context.h"

class QLabel;

namespace flagday::ui {

class BoardPanel;
class Cheer;
class PixelView;

/// A small game for someone who is learning what a switch does. Only good moves can be made, so it
/// is always won. It has no clock and no record, and nothing of it is stored.
class StepsPage : public Page {
    Q_OBJECT

public:
    StepsPage(Context& context, GameId game);

    void handle(const Action& action) override;
    std::vector<Choice> choices() override;
    bool standsAlone() const override { return true; }
    bool takesAnyPress() const override { return anyPress_; }

private:
    void play(Move move);
    void celebrate();
    void leaveIfOnTop();
    void redraw();
    void say(const QString& words, Face face);
    QPointF middleOf(Cell cell) const;

    Context& context_;
    bool anyPress_;
    catalog::GameSnapshot snapshot_;
    std::unique_ptr<Game> game_;
    InputState input_;
    /// Empty once the game is won.
    std::vector<Move> good_;
    Millis wonAt_{};
    BoardPanel* panel_;
    PixelView* face_;
    QLabel* words_;
    Cheer* cheer_;
    Alarm homeTime_{context_.time, [this] { leaveIfOnTop(); }};
};

} // namespace flagday::ui

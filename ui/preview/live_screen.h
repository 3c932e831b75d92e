#pragma once

#include "core/screen/screen.h"
#include "ui/kit/context.h"

#include <memory>

namespace flagday::ui {

/// Keeps an Atari's screen in step with the page's board. It emulates only while it is watched,
/// after the board itself has been painted, and no more often than the television shows frames.
class LiveScreen : public QObject {
    Q_OBJECT

public:
    /// An ending goes once round the hues, and then rests.
    static constexpr int cycleSteps = 16;

    explicit LiveScreen(Context& context);

    /// None on a page without a board.
    const std::optional<Picture>& picture() const { return picture_; }
    void setWatched(bool watched);

    /// Brings the screen up to date at once, watched or not.
    const screen::Screen& catchUp();
    /// As it was last drawn. Null before that.
    const screen::Screen* screen() const { return screen_.get(); }
    int framesEmulated() const { return framesEmulated_; }

    /// Scrolls a cell into sight, until the cursor next moves.
    void reveal(Cell cell);
    /// The board does not scroll after a cursor that comes to this cell, or it would slide away
    /// under the mouse.
    void setUnderMouse(std::optional<Cell> cell) { underMouse_ = cell; }

signals:
    void pictureChanged();
    void drawn(const flagday::atari::Frame& frame);

private:
    void follow(const Picture* picture);
    void followCursor(const Picture& next);
    bool scrolls() const;
    void drawSoon();
    void stepCycle();

    Context& context_;
    std::optional<Picture> picture_;
    std::unique_ptr<screen::Screen> screen_;
    bool watched_ = false;
    int framesEmulated_ = 0;
    /// The cell that the screen scrolls to, when that is not the cursor's.
    std::optional<Cell> gaze_;
    std::optional<Cell> underMouse_;
    int cyclePhase_ = 0;
    Millis earliestDraw_{};
    Alarm nextDraw_;
    Alarm nextPhase_;
};

} // namespace flagday::ui

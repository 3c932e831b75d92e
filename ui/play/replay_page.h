#pragma once

#include "core/catalog/playback.h"
#include "ui/board/board_page.h"
#include "ui/kit/stepper.h"

namespace flagday::ui {

/// Plays a record back at its own pace, or faster, slower, or a move at a time.
class ReplayPage : public BoardPage {
    Q_OBJECT

public:
    ReplayPage(Context& context, catalog::Record record);

    const catalog::Record& record() const { return playback_.record(); }

    void setAttended(bool attended) override;

private:
    void makeControls();
    Millis position() const;
    void setPlaying(bool playing);
    void stepTo(int moves);
    void seek(int moves);
    void advance();
    void redraw();

    catalog::Playback playback_;
    bool playing_ = true;
    /// Runs at the pace of the window; `position()` scales it by the speed.
    Clock clock_;
    Millis origin_{};
    double speed_ = 1;
    Alarm next_;
    QPushButton* playButton_ = nullptr;
    QLabel* count_;
};

} // namespace flagday::ui

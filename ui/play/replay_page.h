#pragma once

#include "core/catalog/record.h"
#include "core/play/round.h"
#include "ui/kit/stepper.h"
#include "ui/play/board_page.h"

namespace flagday::ui {

/// Plays a record back at its own pace, or faster, slower, or a move at a time.
class ReplayPage : public BoardPage {
    Q_OBJECT

public:
    ReplayPage(Context& context, catalog::Record record);

    const catalog::Record& record() const { return record_; }

    void setAttended(bool attended) override;

private:
    void makeControls();
    int moveCount() const { return static_cast<int>(record_.history.moves.size()); }
    Millis position() const;
    void setPlaying(bool playing);
    void stepTo(int moves);
    void seek(int moves);
    void advance();
    void redraw();

    catalog::Record record_;
    std::optional<Round> round_;
    Hand hand_;
    int played_ = 0;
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

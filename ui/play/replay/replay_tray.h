#pragma once

#include "ui/board/tray.h"
#include "ui/games/game_view.h"
#include "ui/kit/context.h"

class QLabel;
class QPushButton;

namespace flagday::ui {

namespace command {
inline constexpr const char* toStart = "review.start";
inline constexpr const char* toEnd = "review.end";
inline constexpr const char* previousMark = "review.previousMark";
inline constexpr const char* nextMark = "review.nextMark";
inline constexpr const char* playOn = "review.playOn";
} // namespace command

void addReviewCommands(CommandTable& commands);

/// Under a replay: where it stands, what there is to say, and a button for each command.
class ReplayTray : public Tray {
    Q_OBJECT

public:
    ReplayTray(Context& context, const GameView& game, bool comparable);

    void setWords(const QString& place, const QString& comment, const QString& richComment);
    void setHintName(const QString& name);
    void setPlaying(bool playing);
    QWidget* playButton() const { return play_; }

private:
    QPushButton* commandButton(Sprite icon, const QString& name, const char* id);

    Context& context_;
    QLabel* place_;
    QLabel* comment_;
    QPushButton* play_;
    QPushButton* hint_ = nullptr;
};

} // namespace flagday::ui

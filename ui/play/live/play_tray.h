#pragma once

#include "ui/board/board_panel.h"
#include "ui/board/tray.h"
#include "ui/play/live/play_hints.h"

namespace flagday::ui {

/// The buttons of a game in play, and its words: a hint, the lesson, or else the controls.
class PlayTray : public Tray {
    Q_OBJECT

public:
    PlayTray(Context& context, const GameSession& session, const PlayHints& hints,
             const BoardPanel& board);

    /// The control that runs a command, for the scan to light.
    QWidget* controlFor(const char* id) const { return findChild<QWidget*>(id); }

private:
    QPushButton* addButton(const QString& text, Sprite icon, const char* id);
    void redraw();

    Context& context_;
    const GameSession& session_;
    const PlayHints& hints_;
    const BoardPanel& board_;
    QLabel* words_;
    QLabel* controls_;
    /// Flip, or the toggle of flag mode.
    QPushButton* verb_;
    QPushButton* hint_ = nullptr;
};

} // namespace flagday::ui

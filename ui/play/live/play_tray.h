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
    void announceNews();
    QString standingWords() const;
    QString quietWords() const;
    bool begins() const;

    Context& context_;
    const GameSession& session_;
    const PlayHints& hints_;
    const BoardPanel& board_;
    QLabel* words_;
    QLabel* controls_;
    /// Flip, or the toggle of flag mode.
    QPushButton* verb_;
    /// Null where there is no pencil. While it is in hand, Rub out stands in place of Restart.
    QPushButton* pencil_ = nullptr;
    QPushButton* rubOut_ = nullptr;
    QPushButton* restart_ = nullptr;
    QPushButton* hint_ = nullptr;
    /// The last move was a slip.
    bool slipped_ = false;
    /// The last of the words that were announced.
    QString news_;
};

} // namespace flagday::ui

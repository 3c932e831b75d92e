#pragma once

#include "ui/board/board_panel.h"
#include "ui/board/tray.h"
#include "ui/play/live/play_hints.h"

namespace flagday::ui {

/// Under a game in play: what the hint says or else the controls, and the buttons for its moves.
class PlayTray : public Tray {
    Q_OBJECT

public:
    PlayTray(Context& context, const GameSession& session, const PlayHints& hints,
             const BoardPanel& board);

    void setShape(Shape shape) override;
    /// The control that runs a command, for the scan to light.
    QWidget* controlFor(const char* id) const { return findChild<QWidget*>(id); }

private:
    QPushButton* addButton(const QString& text, Sprite icon, const char* id);
    QWidget* makeModes();
    void redraw();

    Context& context_;
    const GameSession& session_;
    const PlayHints& hints_;
    const BoardPanel& board_;
    QLabel* controls_;
    QLabel* advice_;
    QLabel* hopeless_;
    QPushButton* flip_ = nullptr;
    QPushButton* hint_ = nullptr;
    bool iconsOnly_ = false;
};

} // namespace flagday::ui

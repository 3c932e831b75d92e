#pragma once

#include "ui/kit/context.h"

class QHBoxLayout;

namespace flagday::ui {

/// A picture for each player, which changes to them.
class PlayersPage : public Page {
    Q_OBJECT

public:
    explicit PlayersPage(Context& context);

private:
    void showPlayers();

    Context& context_;
    QHBoxLayout* tiles_;
    QHBoxLayout* removed_;
    /// While it is on, a picture opens its player's name and picture.
    QPushButton* editing_;
};

void addPlayersCommand(Context& context);

} // namespace flagday::ui

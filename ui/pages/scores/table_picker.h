#pragma once

#include "core/storage/scores/scores.h"
#include "ui/kit/context.h"
#include "ui/kit/controls/stepper.h"

namespace flagday::ui {

QWidget* makeGameTabs(GameId current, const std::function<void(GameId)>& chosen);

/// A level or a board, and the terms that it is played under, in one line.
QString nameOfTable(const storage::TableKey& key, const QString& title);

/// Chooses a game and one of its score tables. It starts on the game of the page that it is opened
/// from, or else on the one last played.
class TablePicker : public QWidget {
    Q_OBJECT

public:
    /// With `offersWholeGame`, the first choice is all of a game's tables together.
    TablePicker(Context& context, bool offersWholeGame);

    GameId game() const { return game_; }
    std::optional<storage::TableKey> table() const;
    /// Reads the tables again, and stays on the one that was picked.
    void reload();
    /// Takes in the tables of the other players too, from the next reload.
    void setEveryone(bool everyone) { everyone_ = everyone; }

signals:
    void picked();

private:
    void setGame(GameId game);

    Context& context_;
    int firstIndex_;
    GameId game_;
    bool everyone_ = false;
    std::vector<storage::Table> tables_;
    Stepper* stepper_;
};

} // namespace flagday::ui

#pragma once

#include "ui/kit/context.h"
#include "ui/library/board_tile.h"

namespace flagday::ui {

/// One board, large, with all that can be done to it. Play has the focus.
class BoardSheet : public Prompt {
    Q_OBJECT

public:
    BoardSheet(Context& context, const BoardTile& tile);

signals:
    void shareChosen();
    void renameChosen();
    void duplicateChosen();
    void versionsChosen();
    void deleteChosen();

private:
    void addFacts(const QString& statusText);
    void addActionButtons();
    void addDraftButtons();
    void addDeleteButton();
    QPushButton* addActionButton(const QString& text, Sprite icon,
                                 const std::function<void()>& action);

    Context& context_;
    ShelfBoard board_;
    QVBoxLayout* facts_;
    QVBoxLayout* actions_;
};

} // namespace flagday::ui

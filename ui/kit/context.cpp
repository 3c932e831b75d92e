#include "ui/kit/context.h"

#include "core/storage/scores/rounds.h"
#include "core/storage/scores/seen_boards.h"
#include "ui/kit/controls/widgets.h"

#include <QAction>

namespace flagday::ui {

QPushButton* makeCommandButton(Context& context, const QString& text, const char* id, Sprite icon) {
    const QAction* action = context.commands.find(id)->action;
    QPushButton* button = makeButton(
        text, [&context, id] { context.stage.run(id); }, icon);
    button->setObjectName(id);
    button->setToolTip(action->toolTip());
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

void readOut(Context& context, Page& page, const QLayout* words) {
    page.setAccessibleDescription(wordsIn(words).join('\n'));
    if (page.isVisible()) {
        emit context.events.announced(page.accessibleDescription());
    }
}

void noteLayoutShown(Context& context, const catalog::Board& board, storage::Exposure how) {
    context.store.seenBoards.remember(board, how);
    context.store.rounds.markAssisted(board);
    emit context.events.layoutShown(board);
}

} // namespace flagday::ui

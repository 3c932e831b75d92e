#include "ui/kit/context.h"

namespace flagday::ui {

void noteLayoutShown(Context& context, const catalog::Board& board, storage::Meeting how) {
    context.store.layouts.remember(board, how);
    context.store.rounds.markAssisted(board);
    emit context.events.layoutShown(board);
}

} // namespace flagday::ui

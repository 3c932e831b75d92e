#pragma once

#include "ui/kit/context.h"

class QMainWindow;

namespace flagday::ui {

class WindowPlace;

/// The fast player's view. While a game is on top, the window shrinks to its header and its board.
/// A prompt or any other page gets the usual window back.
class BoardOnly : public QObject {
public:
    BoardOnly(Context& context, QMainWindow& window, WindowPlace& place);

private:
    void offerTileSizes(Page& page);
    void follow();

    Context& context_;
    QMainWindow& window_;
    WindowPlace& place_;
};

} // namespace flagday::ui

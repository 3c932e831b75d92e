#include "ui/shell/board_only.h"

#include "ui/board/board_page.h"
#include "ui/shell/window_place.h"

#include <QMainWindow>
#include <QMenuBar>

namespace flagday::ui {
namespace {

/// The side of a tile in logical pixels. The zoom commands change it by `tileSideStep`.
constexpr NumberSetting boardOnlyTileSide{"window/boardOnlyTile", 24, 12, 64};
constexpr int tileSideStep = 4;

} // namespace

BoardOnly::BoardOnly(Context& context, QMainWindow& window, WindowPlace& place)
    : context_(context), window_(window), place_(place) {
    Preferences& preferences = context.preferences;
    context.commands.add(
        {command::boardOnly, QT_TRANSLATE_NOOP("Commands", "&Board only"), Menu::View, 80, "F4"},
        {[&preferences] {
             preferences.set(setting::boardOnly, !preferences.get(setting::boardOnly));
         },
         [this] { return context_.stage.page()->subject().live; },
         [&preferences] { return preferences.get(setting::boardOnly); }});
    connect(&context.stage, &Stage::pageAdded, this, [this](Page* page) {
        if (page->subject().live) {
            offerTileSizes(*page);
        }
    });
    connect(&context.stage, &Stage::surfaceChanged, this, &BoardOnly::follow);
    connect(&preferences, &Preferences::changed, this, &BoardOnly::follow);
}

void BoardOnly::offerTileSizes(Page& page) {
    Preferences& preferences = context_.preferences;
    for (const auto& [id, change] :
         {std::pair(zoomInCommand, tileSideStep), {zoomOutCommand, -tileSideStep}}) {
        CommandHandler handler = *page.handlerFor(id);
        handler.run = [&preferences, by = change, zoom = handler.run] {
            preferences.boardOnly()
                ? preferences.set(boardOnlyTileSide,
                                  std::clamp(preferences.get(boardOnlyTileSide) + by,
                                             boardOnlyTileSide.least, boardOnlyTileSide.most))
                : zoom();
        };
        page.offer(id, handler);
    }
}

void BoardOnly::follow() {
    const Stage& stage = context_.stage;
    auto* page = qobject_cast<BoardPage*>(stage.page());
    const bool bare = page != nullptr && page->subject().live && context_.preferences.boardOnly();
    if (page != nullptr) {
        page->setBoardOnlyTile(bare ? context_.preferences.get(boardOnlyTileSide) : 0);
    }
    if (bare && stage.surface() == page) {
        const QSize size = page->boardOnlySize();
        const int menus = window_.menuBar()->heightForWidth(size.width());
        place_.shrinkTo(size + QSize(0, menus));
    } else {
        place_.unshrink();
    }
}

} // namespace flagday::ui

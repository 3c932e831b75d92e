#include "ui/board/rule_sheet.h"

#include "ui/art/tile_set.h"
#include "ui/kit/pixel_view.h"
#include "ui/wording/games.h"

#include <QCoreApplication>
#include <QPainter>

namespace flagday::ui {
namespace {

struct RuleSheet {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::RuleSheet)
};

QWidget* makeTileView(const wording::RuleLine& rule, Look look) {
    const QSize size(ems(2.6), ems(2.6));
    auto* view = new PixelView(size, [rule, look](QSize room) {
        const TileSet tiles(room.height(), look);
        QImage image = tiles.image(rule.tile);
        QPainter(&image).drawImage(0, 0, tiles.pointer(rule.pointer));
        return image;
    });
    view->setFixedSize(size);
    return view;
}

} // namespace

QLayout* makeRuleSheet(GameId game, Look look) {
    auto* sheet = new QGridLayout;
    sheet->setHorizontalSpacing(ems(.9));
    sheet->setVerticalSpacing(ems(.5));
    int row = 0;
    for (const wording::RuleLine& rule : wording::wordsOf(game).rules()) {
        sheet->addWidget(makeTileView(rule, look), row, 0);
        sheet->addWidget(makeParagraph(rule.text), row++, 1);
    }
    return sheet;
}

QStringList controlHints(const Context& context, GameId game, RuleSet rules, Device device) {
    const CommandTable& commands = context.commands;
    switch (device) {
    case Device::Mouse: return wording::wordsOf(game).mouseHints(rules);
    case Device::Keyboard:
        return wording::wordsOf(game).keyboardHints({commands.keyName(command::useKey),
                                                     commands.keyName(command::markKey),
                                                     commands.keyName(command::holdKey)});
    case Device::Gamepad: return wording::wordsOf(game).stickHints();
    case Device::Switch: return {RuleSheet::tr("Press the switch when what you want is lit")};
    }
    return {};
}

} // namespace flagday::ui

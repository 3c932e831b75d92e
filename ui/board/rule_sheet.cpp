#include "ui/board/rule_sheet.h"

#include "ui/art/tile_set.h"
#include "ui/board/rule_example.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/wording/games.h"

#include <QCoreApplication>
#include <QPainter>

namespace flagday::ui {
namespace {

struct RuleSheet {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::RuleSheet)
};

QWidget* makeTileView(const wording::RuleLine& rule, Look look) {
    auto* view = new PixelView({2.6, 2.6}, [rule, look](QSize room) {
        const TileSet tiles(std::min(room.width() * 3 / 4 + 10, room.height()), look);
        QImage image = tiles.image(rule.tile);
        QPainter(&image).drawImage(0, 0, tiles.pointer(rule.pointer));
        return image;
    });
    return view;
}

QString directionKeys(const CommandTable& commands) {
    QStringList names;
    bool arrows = true;
    for (const auto& [id, arrow] : {std::pair(command::upKey, Qt::Key_Up),
                                    {command::leftKey, Qt::Key_Left},
                                    {command::downKey, Qt::Key_Down},
                                    {command::rightKey, Qt::Key_Right}}) {
        names << commands.keyName(id);
        arrows = arrows && commands.find(id)->keys.contains(arrow);
    }
    return arrows ? RuleSheet::tr("Arrow keys") : names.join(", ");
}

} // namespace

QLayout* makeRuleSheet(GameId game, Look look) {
    auto* sheet = new QGridLayout;
    sheet->setHorizontalSpacing(ems(.9));
    sheet->setVerticalSpacing(ems(.5));
    sheet->setColumnStretch(1, 1);
    int row = 0;
    for (const wording::RuleLine& rule : wording::wordsOf(game).rules()) {
        sheet->addWidget(makeTileView(rule, look), row, 0);
        sheet->addWidget(makeParagraph(rule.text), row++, 1);
    }
    return sheet;
}

QLayout* makeRuleCards(Context& context, GameId game) {
    QHBoxLayout* cards = makeGrid(14);
    for (const wording::RuleLine& rule : wording::wordsOf(game).rules()) {
        QLabel* text = makeParagraph(rule.text);
        text->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        text->setMinimumHeight(ems(4));
        auto* card = new Card;
        card->body()->addWidget(new RuleExample(context, rule), 1);
        card->body()->addWidget(text);
        cards->addWidget(card);
    }
    return cards;
}

QStringList controlHints(const Context& context, GameId game, RuleSet rules, Device device,
                         bool flagging) {
    const Preferences& preferences = context.preferences;
    const CommandTable& commands = context.commands;
    switch (device) {
    case Device::Mouse:
        return wording::wordsOf(game).mouseHints(
            {preferences.get(setting::swapButtons), preferences.get(setting::longPressFlags),
             rules != RuleSet::Atari && preferences.get(setting::numberChords), flagging});
    case Device::Keyboard:
        return wording::wordsOf(game).keyboardHints(
            {directionKeys(commands), commands.keyName(command::useKey),
             commands.keyName(command::markKey), commands.keyName(command::holdKey), flagging});
    case Device::Gamepad: return wording::wordsOf(game).stickHints();
    case Device::Switch: return {RuleSheet::tr("Press the switch when what you want is lit")};
    case Device::Dwell:
        return {RuleSheet::tr("Rest the pointer on what you want, until the ring is full")};
    }
    return {};
}

} // namespace flagday::ui

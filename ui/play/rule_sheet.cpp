#include "ui/play/rule_sheet.h"

#include "ui/art/tile_set.h"
#include "ui/kit/pixel_view.h"
#include "ui/play/commands.h"
#include "ui/wording/games.h"
#include "ui/wording/lessons.h"

#include <QCoreApplication>
#include <QPainter>

namespace flagday::ui {
namespace {

struct RuleSheet {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::RuleSheet)
};

QWidget* makeTileView(const wording::Lesson& lesson, Look look) {
    const QSize size(ems(2.6), ems(2.6));
    auto* view = new PixelView(size, [lesson, look](QSize room) {
        const TileSet tiles(room.height(), look);
        QImage image = tiles.image(lesson.tile);
        QPainter(&image).drawImage(0, 0, tiles.pointer(lesson.pointer));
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
    for (const wording::Lesson& lesson : wording::lessons(game)) {
        sheet->addWidget(makeTileView(lesson, look), row, 0);
        sheet->addWidget(makeParagraph(lesson.text), row++, 1);
    }
    return sheet;
}

QStringList controlHints(const Context& context, GameId game, RuleSet rules, Device device) {
    const CommandTable& commands = context.commands;
    switch (device) {
    case Device::Mouse: return wording::mouseHints(game, rules);
    case Device::Keyboard:
        return wording::keyboardHints(game, {commands.keyName(command::useKey),
                                             commands.keyName(command::markKey),
                                             commands.keyName(command::holdKey)});
    case Device::Gamepad: return wording::stickHints(game);
    case Device::Switch: return {RuleSheet::tr("Press the switch when what you want is lit")};
    }
    return {};
}

void teachOnce(Context& context, GameId game) {
    const QString taughtKey =
        QString::fromStdString(std::string(catalog::infoOf(game).key)) + "/taught";
    if (context.preferences.value(taughtKey).toBool()) {
        return;
    }
    context.preferences.setValue(taughtKey, true);
    auto* prompt = new Prompt(RuleSheet::tr("How to play %1").arg(wording::gameName(game)), {}, 32);
    prompt->setObjectName("firstLesson");
    prompt->body()->addLayout(makeRuleSheet(game, context.preferences.look()));
    QStringList spoken;
    for (const wording::Lesson& lesson : wording::lessons(game)) {
        spoken << lesson.text;
    }
    prompt->setAccessibleDescription(spoken.join(' '));
    prompt->addAnswer(RuleSheet::tr("Play"));
    context.stage.ask(prompt);
}

} // namespace flagday::ui

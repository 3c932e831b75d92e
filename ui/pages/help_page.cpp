#include "ui/pages/help_page.h"

#include "core/catalog/stars.h"
#include "ui/art/icons.h"
#include "ui/board/rule_example.h"
#include "ui/board/rule_sheet.h"
#include "ui/board/star_row.h"
#include "ui/games/game_view.h"
#include "ui/games/picked_deal.h"
#include "ui/pages/scores/table_picker.h"

namespace flagday::ui {

HelpPage::HelpPage(Context& context) : Page("help"), context_(context), sheet_(makeColumn({}, .7)) {
    QVBoxLayout* body = layOutTitled(tr("How to play"));
    if (!context.preferences.get(setting::reduceMotion)) {
        const auto playAll = [this] {
            std::ranges::for_each(findChildren<RuleExample*>(), &RuleExample::play);
        };
        addBesideTitle(makeButton(tr("Play the examples"), playAll, icons::play));
    }
    const GameId first = lastGame(context.preferences);
    body->addWidget(makeGameTabs(first, [this](GameId game) { showGame(game); }));
    body->addLayout(sheet_, 1);
    showGame(first);
}

void HelpPage::showGame(GameId game) {
    clearLayout(sheet_);
    sheet_->addLayout(makeRuleCards(context_, game), 3);
    auto* stars = new StarRow;
    stars->setStars(catalog::mostStars);
    QHBoxLayout* goal = makeRow({stars, makeParagraph(viewOf(game).starRules())});
    goal->setStretch(1, 1);
    sheet_->addLayout(goal);

    QHBoxLayout* devices = makeGrid(14);
    const auto hints = [&](Device device) {
        return controlHints(context_, game, RuleSet::Modern, device);
    };
    const QStringList scanning{
        tr("Hold the switch for 3 seconds to start scanning"), hints(Device::Switch).front(),
        tr("“Think” stops the scan until the next press"), tr("“Menu” leads everywhere else")};
    for (const auto& [name, lines] : {std::pair(tr("Mouse"), hints(Device::Mouse)),
                                      {tr("Keyboard"), hints(Device::Keyboard)},
                                      {tr("Joystick"), hints(Device::Gamepad)},
                                      {tr("One switch"), scanning}}) {
        auto* card = new Card;
        card->body()->addWidget(makeLabel(name, TextStyle::Heading));
        for (const QString& hint : lines) {
            card->body()->addWidget(makeParagraph(hint));
        }
        card->body()->addStretch();
        devices->addWidget(card, 1);
    }
    sheet_->addLayout(devices, 1);
    readOut(context_, *this, sheet_);
}

} // namespace flagday::ui

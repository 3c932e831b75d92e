#include "ui/pages/help_page.h"

#include "ui/board/rule_sheet.h"
#include "ui/kit/picked_deal.h"
#include "ui/pages/table_picker.h"

namespace flagday::ui {

HelpPage::HelpPage(Context& context) : Page("help"), context_(context), sheet_(makeColumn({}, .7)) {
    QVBoxLayout* body = layOutTitled(tr("How to play"));
    const GameId first = lastGame(context.preferences);
    body->addWidget(makeGameTabs(first, [this](GameId game) { showGame(game); }));
    body->addLayout(sheet_, 1);
    showGame(first);
}

void HelpPage::showGame(GameId game) {
    clearLayout(sheet_);
    sheet_->addLayout(makeRuleCards(game, context_.preferences.look()), 3);

    QHBoxLayout* devices = makeGrid(14);
    for (const auto& [device, name] :
         {std::pair(Device::Mouse, tr("Mouse")), std::pair(Device::Keyboard, tr("Keyboard")),
          std::pair(Device::Gamepad, tr("Joystick"))}) {
        auto* card = new Card;
        card->body()->addWidget(makeLabel(name, TextStyle::Heading));
        for (const QString& hint : controlHints(context_, game, RuleSet::Modern, device)) {
            card->body()->addWidget(makeParagraph(hint));
        }
        card->body()->addStretch();
        devices->addWidget(card, 1);
    }
    sheet_->addLayout(devices, 1);
}

} // namespace flagday::ui

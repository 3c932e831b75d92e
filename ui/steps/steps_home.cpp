#include "ui/steps/steps_home.h"

#include "core/catalog/games.h"
#include "ui/art/icons.h"
#include "ui/art/tile_set.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/controls/picture_button.h"
#include "ui/kit/players.h"
#include "ui/steps/steps_page.h"
#include "ui/wording/game_words.h"

#include <QBoxLayout>

namespace flagday::ui {

StepsHome::StepsHome(Context& context) : Page("home") {
    Preferences& preferences = context.preferences;
    QHBoxLayout* pictures = makeGrid(10);
    pictures->setSpacing(ems(2));
    for (const catalog::GameInfo& game : catalog::games()) {
        auto* button = new PictureButton(
            wording::wordsOf(game.id).name(), TextStyle::Title,
            [&context, id = game.id] { context.stage.open(new StepsPage(context, id)); });
        button->picture().paintWith(preferences, [&game](QSize room, Look look) {
            return paintThumbnail(catalog::showcase({game.id, game.onHome.size, game.onHome.mines}),
                                  room * .9, look);
        });
        pictures->addWidget(button);
    }
    auto* forCarer = new QWidget(this);
    forCarer->setLayout(makeRow(
        {nullptr, makePlayersButton(context),
         makeCommandButton(context, tr("Settings"), command::settings, icons::gear), nullptr}));
    const auto follow = [&preferences, forCarer] {
        forCarer->setHidden(preferences.get(setting::oneSwitch) || preferences.dwelling() ||
                            preferences.get(setting::locked));
    };
    connect(&preferences, &Preferences::changed, this, follow);
    follow();
    QVBoxLayout* column = makeColumn({}, 1);
    column->setContentsMargins(ems(2), ems(1.5), ems(2), ems(1.5));
    column->addLayout(pictures, 1);
    column->addWidget(forCarer);
    setLayout(column);
}

} // namespace flagday::ui

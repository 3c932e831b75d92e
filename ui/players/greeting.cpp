#include "ui/players/greeting.h"

#include "ui/art/player_pictures.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/players.h"
#include "ui/kit/ways_of_playing.h"

#include <QBoxLayout>
#include <QPushButton>

namespace flagday::ui {
namespace {

struct Greeting {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::Greeting)
};

QString howToAnswer(Access way, bool anyPress) {
    switch (way) {
    case Access::Switch:
        return anyPress ? Greeting::tr("Press your switch.")
                        : Greeting::tr("Answer with your switch.");
    case Access::Dwell: return Greeting::tr("Answer by resting the pointer.");
    case Access::Direct: break;
    }
    return Greeting::tr("Answer with the mouse, the keys or a gamepad.");
}

} // namespace

TrialPrompt* makeGreeting(Context& context, Access before) {
    const storage::PlayerEntry& player = context.players.current();
    const Access way = storedWay(context.preferences);
    // Only a switch player can have come here by a slip, and must then show that the pace suits.
    const bool anyPress =
        way == Access::Switch &&
        (before != Access::Switch || context.preferences.get(setting::firstStep) > 0);
    auto* greeting = new TrialPrompt(context, way,
                                     {Greeting::tr("Hello, %1").arg(Players::nameOf(player)),
                                      howToAnswer(way, anyPress), Greeting::tr("It’s me")},
                                     anyPress);
    greeting->setObjectName("greeting");
    for (QPushButton* answer : greeting->findChildren<QPushButton*>()) {
        styled(answer, answer == greeting->keepButton() ? "primary" : "");
    }
    auto* picture = new PixelView({7, 7}, {});
    picture->paintWith(context.preferences, std::bind_front(paintPlayerPicture, player.picture));
    greeting->body()->insertWidget(0, picture);
    // A switch presses whatever has the focus, so that stays on Change back if one may be in use.
    if (way == Access::Direct && before == Access::Direct) {
        greeting->focusOn(greeting->keepButton());
    }
    return greeting;
}

} // namespace flagday::ui

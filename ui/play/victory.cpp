#include "ui/play/victory.h"

#include "core/catalog/stars.h"
#include "ui/play/confetti.h"
#include "ui/play/route_pair.h"

#include <QGridLayout>

namespace flagday::ui {
namespace {

/// The board that the player has just made all blue is left in sight for this long.
constexpr Millis timeToAdmire{1200};

constexpr std::array confettiByStars{0, 0, 30, 110};

} // namespace

Victory::Victory(Context& context, const Match& match, const Referee& referee)
    : context_(context), match_(match), referee_(referee) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    (new QGridLayout(this))->setContentsMargins({});
    connect(&match, &Match::moved, this, [this] {
        routesDue_.cancel();
        hide();
        deleteLater();
    });
    if (referee.job().running()) {
        connect(&referee, &Referee::parKnown, this, &Victory::celebrate);
    } else {
        celebrate();
    }
}

void Victory::celebrate() {
    const Preferences& preferences = context_.preferences;
    const int pieces = confettiByStars.at(referee_.stars().value_or(catalog::mostStars));
    if (pieces > 0 && !preferences.get(setting::reduceMotion)) {
        static_cast<QGridLayout*>(layout())->addWidget(
            new Confetti(context_.time, preferences.look(), pieces), 0, 0);
    }
    if (referee_.parToShow()) {
        routesDue_.setIn(timeToAdmire);
    }
}

void Victory::showRoutes() {
    auto* pair = new RoutePair(context_.preferences, match_.situation(), (*referee_.par())->route);
    pair->setAutoFillBackground(true);
    static_cast<QGridLayout*>(layout())->addWidget(pair, 0, 0);
    pair->lower();
}

} // namespace flagday::ui

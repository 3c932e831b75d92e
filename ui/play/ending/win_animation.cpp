#include "ui/play/ending/win_animation.h"

#include "core/catalog/stars.h"
#include "ui/play/ending/confetti.h"
#include "ui/play/ending/route_pair.h"

#include <QGridLayout>

namespace flagday::ui {
namespace {

/// The board that the player has just made all blue is left in sight for this long.
constexpr Millis timeToAdmire{1200};

constexpr std::array confettiByStars{0, 0, 30, 110};

} // namespace

WinAnimation::WinAnimation(Context& context, const GameSession& session,
                           const ParTracker& parTracker)
    : context_(context), session_(session), parTracker_(parTracker) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    (new QGridLayout(this))->setContentsMargins({});
    connect(&session, &GameSession::moved, this, [this] {
        routesDue_.cancel();
        hide();
        deleteLater();
    });
    if (parTracker.job().running()) {
        connect(&parTracker, &ParTracker::parKnown, this, &WinAnimation::celebrate);
    } else {
        celebrate();
    }
}

void WinAnimation::celebrate() {
    const Preferences& preferences = context_.preferences;
    const int pieces = confettiByStars.at(parTracker_.stars().value_or(catalog::mostStars));
    if (pieces > 0 && !preferences.get(setting::reduceMotion)) {
        static_cast<QGridLayout*>(layout())->addWidget(
            new Confetti(context_.time, preferences.look(), pieces), 0, 0);
    }
    if (parTracker_.parToShow()) {
        routesDue_.setIn(timeToAdmire);
    }
}

void WinAnimation::showRoutes() {
    auto* pair =
        new RoutePair(context_.preferences, session_.snapshot(), (*parTracker_.par())->route);
    pair->setAutoFillBackground(true);
    static_cast<QGridLayout*>(layout())->addWidget(pair, 0, 0);
    pair->lower();
}

} // namespace flagday::ui

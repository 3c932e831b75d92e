#include "ui/play/ending/win_animation.h"

#include "core/catalog/stars.h"
#include "ui/play/ending/confetti.h"

#include <QGridLayout>

namespace flagday::ui {

WinAnimation::WinAnimation(Context& context, const GameSession& session,
                           const ParTracker& parTracker) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    (new QGridLayout(this))->setContentsMargins({});
    connect(&session, &GameSession::moved, this, [this] {
        hide();
        deleteLater();
    });
    const auto celebrate = [this, &context, &parTracker] {
        constexpr std::array piecesByStars{0, 0, 30, 110};
        const int pieces = piecesByStars.at(parTracker.stars().value_or(catalog::mostStars));
        if (pieces > 0 && !context.preferences.get(setting::reduceMotion)) {
            layout()->addWidget(new Confetti(context.time, context.preferences.look(), pieces));
        }
    };
    if (parTracker.job().running()) {
        connect(&parTracker, &ParTracker::parKnown, this, celebrate);
    } else {
        celebrate();
    }
}

} // namespace flagday::ui

#include "ui/play/ending/routes_page.h"

#include "ui/kit/controls/stepper.h"
#include "ui/kit/controls/widgets.h"
#include "ui/play/ending/route_pair.h"
#include "ui/wording/progress.h"
#include "ui/wording/rwb_hints.h"

namespace flagday::ui {

RoutesPage::RoutesPage(Context& context, const catalog::GameSnapshot& won, const catalog::Par& par)
    : Page("routes") {
    QVBoxLayout* body = layOutTitled(tr("Compare with par"));
    auto* pair = new RoutePair(context.preferences, won, par.route);
    auto* move = new Stepper(tr("Move"), 0, pair->length(), [](int moves) {
        return moves == 0 ? tr("The whole routes") : tr("After move %1").arg(moves);
    });
    connect(move, &Stepper::changed, pair, &RoutePair::showAfter);
    QLabel* note = makeParagraph(wording::describePar(par), TextStyle::Quiet);
    note->setAlignment(Qt::AlignCenter);
    body->addWidget(pair, 1);
    body->addWidget(move);
    body->addWidget(note);
    focusOn(move);
    Route moves = par.route;
    std::erase_if(moves, [](RouteStep leg) { return leg.kind == RouteStep::Kind::Bump; });
    setAccessibleDescription(note->text() + ' ' + wording::spellOut(moves));
}

} // namespace flagday::ui

#include "ui/play/ending/routes_page.h"

#include "ui/kit/controls/stepper.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/jobs/long_task.h"
#include "ui/play/ending/route_pair.h"
#include "ui/wording/advice.h"
#include "ui/wording/progress.h"
#include "ui/wording/rwb_hints.h"

namespace flagday::ui {

RoutesPage::RoutesPage(Context& context, const catalog::GameSnapshot& won, const catalog::Par& par)
    : Page("routes") {
    QVBoxLayout* body = layOutTitled(tr("Compare with par"));
    auto* pair = new RoutePair(context.preferences, won, par.route);
    auto* move = new Stepper(tr("Stretch"), 0, pair->stretches() - 1, [pair](int index) {
        return tr("Stretch %1 of %2").arg(index + 1).arg(pair->stretches());
    });
    connect(move, &Stepper::changed, pair, &RoutePair::showStretch);
    QLabel* note = makeCentred(wording::describePar(par), TextStyle::Quiet);
    body->addWidget(pair, 1);
    body->addWidget(move);
    body->addWidget(note);
    focusOn(move);
    Route moves = par.route;
    std::erase_if(moves, [](RouteStep leg) { return leg.kind == RouteStep::Kind::Bump; });
    setAccessibleDescription(note->text() + ' ' + wording::spellOut(moves));
}

void compareRoutes(Context& context, const catalog::GameSnapshot& won) {
    (new LongTask(context, RoutesPage::tr("Compare with par")))
        ->run([board = won.board](
                  const TaskControl& control) { return catalog::parOf(board, control); },
              [&context, won](const catalog::ParResult& par) {
                  // Opening a page sweeps the task's prompt away, so it waits until the task has
                  // ended.
                  QMetaObject::invokeMethod(
                      &context.stage,
                      [&context, won, par] {
                          par ? context.stage.open(new RoutesPage(context, won, *par))
                              : context.stage.notify(wording::describe(par.error()));
                      },
                      Qt::QueuedConnection);
              });
}

} // namespace flagday::ui

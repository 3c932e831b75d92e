#include "ui/play/ending/review_summary.h"

#include "ui/play/hint_overlay.h"
#include "ui/wording/games.h"
#include "ui/wording/reviews.h"

namespace flagday::ui {

ReviewSummary::ReviewSummary(Context& context, catalog::Record record, std::optional<Millis> best,
                             QLabel& figures)
    : reviewing_(context.jobs) {
    setObjectName("verdict");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    if (record.history.assisted) {
        best.reset();
    }
    reviewing_.start(
        [record = std::move(record)](const TaskControl& control) {
            return catalog::reviewOf(record, control);
        },
        [this, &context, best, &figures](const catalog::Review& review) {
            const QStringList more = wording::figuresOf(review) << wording::gapToBest(review, best);
            figures.setText(wording::joined(QStringList(figures.text()) + more));
            setText(wording::verdictOn(review));
            setHidden(text().isEmpty());
            emit lit(overlayOfLoss(review));
            emit context.events.announced(
                QStringList{text(), namesOfMarkedCells(review), wording::joined(more)}.join('\n'));
        });
}

} // namespace flagday::ui

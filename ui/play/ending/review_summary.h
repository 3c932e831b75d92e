#pragma once

#include "core/catalog/review.h"
#include "ui/board/view/overlay.h"
#include "ui/kit/context.h"
#include "ui/kit/jobs/job.h"

#include <QLabel>

namespace flagday::ui {

/// The verdict on a game of digs that has just ended. It reviews the game in the background, and
/// then also fills in the figures.
class ReviewSummary : public QLabel {
    Q_OBJECT

public:
    /// `figures` has the time already. `best` is the time that there was to beat.
    ReviewSummary(Context& context, catalog::Record record, std::optional<Millis> best,
                  QLabel& figures);

signals:
    void lit(const flagday::ui::Overlay& overlay);

private:
    Job reviewing_;
};

} // namespace flagday::ui

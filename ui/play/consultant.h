#pragma once

#include "core/catalog/advisor.h"
#include "ui/board/overlay.h"
#include "ui/kit/context.h"
#include "ui/kit/job.h"

namespace flagday::ui {

/// Hints and odds on a page where nothing is being played: a replay, or a position.
class Consultant : public QObject {
    Q_OBJECT

public:
    /// Both run in the background, and must own what they read.
    struct Question {
        std::function<std::vector<catalog::Tip>(const TaskControl&)> tips;
        std::function<catalog::Odds(const TaskControl&)> odds;
    };

    /// `question` is about what the page shows at the time.
    Consultant(Context& context, QObject& page, std::function<Question()> question);

    /// Asks for a hint, or goes on to its next step.
    void hint();
    void setOdds(bool on);
    bool oddsOn() const { return oddsOn_; }
    /// The page shows something else: the hint goes, and the odds follow.
    void reconsider();

    bool hinting() const { return !words_.isEmpty(); }
    QString words() const { return words_; }
    Overlay overlay() const;

signals:
    void changed();

private:
    void tellTip();

    Context& context_;
    std::function<Question()> question_;
    std::vector<catalog::Tip> tips_;
    std::size_t tip_ = 0;
    QString words_;
    bool oddsOn_ = false;
    Grid<double> odds_;
    Job thinking_{context_.jobs};
    Job reckoning_{context_.jobs};
};

} // namespace flagday::ui

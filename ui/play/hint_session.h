#pragma once

#include "core/catalog/hint_solver.h"
#include "ui/board/view/overlay.h"
#include "ui/kit/context.h"
#include "ui/kit/jobs/job.h"

namespace flagday::ui {

/// Asks the solvers for a hint or the odds in the background, and steps through the answer. A
/// replay and a position use it as it is, and a game in play through PlayHints.
class HintSession : public QObject {
    Q_OBJECT

public:
    /// Both run in the background, and must own what they read.
    struct Question {
        std::function<std::vector<catalog::Tip>(const TaskControl&)> tips;
        std::function<catalog::Odds(const TaskControl&)> odds;
    };

    /// `question` is about what the page shows when it is called.
    HintSession(Context& context, QObject& page, std::function<Question()> question);

    /// Asks for a hint, goes on to its next step, or stops a search that is running.
    void hint();
    void setOdds(bool on);
    bool oddsOn() const { return oddsOn_; }
    /// Call it when the page shows something else: the hint goes, and the odds are worked out
    /// again.
    void reconsider();

    bool hinting() const { return !words().isEmpty(); }
    bool hasNextStep() const { return step_ + 1 < tips_.size(); }
    /// What the button that goes on should be called.
    QString buttonName() const;
    /// These are empty while the session is hidden.
    QString words() const { return hidden_ ? QString() : words_; }
    QString richWords() const;
    /// "Line 2 of 3", within a proof of several.
    QString place() const;
    Overlay overlay() const;
    std::array<const Job*, 2> jobs() const { return {&hintJob_, &oddsJob_}; }

signals:
    void changed();

protected:
    void ask();
    void stopAsking() { hintJob_.cancel(); }
    /// Whether asking would begin a new hint.
    bool isIdle() const { return tips_.empty() && !hintJob_.running(); }
    virtual void takeTips(std::vector<catalog::Tip> tips);
    /// Shows and speaks the step that is current.
    virtual void tellStep(const catalog::Tip& tip, const QString& words);
    void say(const QString& words);
    void setHidden(bool hidden);
    /// The step that ends the hint, or null if none is shown.
    const catalog::Tip* lastTip() const {
        return tips_.empty() || hidden_ ? nullptr : &tips_.back();
    }
    std::span<const catalog::Tip> tips() const { return tips_; }
    Context& context() const { return context_; }

private:
    void showStep(std::size_t step);

    Context& context_;
    std::function<Question()> question_;
    std::vector<catalog::Tip> tips_;
    std::size_t step_ = 0;
    QString words_;
    bool hidden_ = false;
    bool oddsOn_ = false;
    Grid<double> odds_;
    Job hintJob_{context_.jobs};
    Job oddsJob_{context_.jobs};
};

} // namespace flagday::ui

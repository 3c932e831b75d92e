#pragma once

#include "core/play/terms.h"
#include "ui/kit/context.h"
#include "ui/kit/stage/countdown_prompt.h"

namespace flagday::ui {

/// Asks whether a change is usable. Only the way of playing that it concerns can say yes, under
/// the change, so a bad one cannot lock its player out.
class TrialPrompt : public CountdownPrompt {
    Q_OBJECT

public:
    struct Words {
        QString title;
        QString text;
        QString keep;
    };

    TrialPrompt(Context& context, Access way, const QString& change);
    /// With `anyPress` there is no answer but to keep the change.
    TrialPrompt(Context& context, Access way, const Words& words, bool anyPress);

    Access way() const { return way_; }
    QPushButton* keepButton() const { return keep_; }
    bool takesAnyPress() const override { return anyPress_; }
    void handle(const Action& action) override;
    /// The menu would end the trial, and a switch may still be held from the choice that began it.
    Millis holdForMenu() const override { return std::chrono::hours(1); }

signals:
    void kept();

private:
    bool isAnsweredInItsWay() const;

    Stage& stage_;
    Time& time_;
    Millis asked_ = time_.now();
    /// The stick's button went down so soon that it was meant for what came before.
    bool echo_ = false;
    Access way_;
    bool anyPress_;
    QPoint firstPointer_ = QCursor::pos();
    QPushButton* keep_;
};

} // namespace flagday::ui

#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

/// Work that the player waits for, in one job or a chain of them. If it lasts, a prompt shows its
/// progress and can cancel it. It deletes itself when a job ends and no other is started.
class LongTask : public QObject {
    Q_OBJECT

public:
    LongTask(Context& context, QString title);

    /// Works as Job::start does. `done` may run the next job.
    template <class Work, class Done> void run(Work work, Done done) {
        job_.start(std::move(work), [this, done = std::move(done)](const auto& result) {
            done(result);
            if (!job_.running()) {
                end();
            }
        });
    }

    /// The part of the whole, from 0 to 1, that the next job makes up.
    void setSpan(double from, double to) { span_ = {from, to}; }

signals:
    void cancelled();

private:
    void showProgress();
    void cancel();
    void end();

    Stage& stage_;
    QString title_;
    Job job_;
    std::pair<double, double> span_{0, 1};
    Alarm nextShowing_;
    QPointer<Prompt> prompt_;
    QProgressBar* bar_ = nullptr;
};

} // namespace flagday::ui

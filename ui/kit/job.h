#pragma once

#include "core/base/budget.h"

#include <QProgressBar>
#include <QTimer>

#include <functional>
#include <memory>

namespace flagday::ui {

/// Runs one piece of work at a time off the GUI thread. Starting another, cancelling, or
/// destroying the job stops the one before, and its answer is dropped.
class Job : public QObject {
    Q_OBJECT

public:
    Job();
    ~Job() override;

    /// `work` takes a TaskControl and must own what it reads; `done` gets its result on the GUI
    /// thread.
    template <class Work, class Done> void start(Work work, Done done) {
        launch(
            [work = std::move(work), done = std::move(done)](const TaskControl& control) mutable {
                return std::function<void()>([done, result = work(control)] { done(result); });
            });
    }

    void cancel();
    bool running() const { return run_ != nullptr; }

signals:
    /// Sent only once the work has lasted long enough to be noticed.
    void progressed(int thousandths);
    void ended();

private:
    struct Run;

    void launch(std::function<std::function<void()>(const TaskControl&)> work);

    std::shared_ptr<Run> run_;
    QTimer progressTimer_;
};

/// A bar that shows only while the job is keeping the player waiting.
QProgressBar* makeProgressBar(const Job& job);

} // namespace flagday::ui

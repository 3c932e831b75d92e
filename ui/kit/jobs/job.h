#pragma once

#include "core/base/budget.h"

#include <QProgressBar>
#include <QThreadPool>
#include <QTimer>

#include <functional>
#include <memory>

namespace flagday::ui {

/// The threads that jobs run on. Qt scales large images on its global pool, where two solvers would
/// hold up painting. It must outlive its jobs, and its end waits for the work that they began.
class JobPool : public QObject {
public:
    JobPool();

    /// Answers are still to be delivered by the event loop.
    void waitForWork(int mostMillis = -1) { threads_.waitForDone(mostMillis); }
    /// No job is waiting for its answer.
    bool idle() const { return unanswered_ == 0; }

private:
    friend class Job;

    int unanswered_ = 0;
    QThreadPool threads_;
};

/// Runs one piece of work at a time off the GUI thread. Starting another, cancelling, or
/// destroying the job stops the one before, and its answer is dropped.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(JobPool& pool);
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
    /// In thousandths.
    int progress() const;

signals:
    /// Sent only once the work has lasted long enough to be noticed.
    void progressed(int thousandths);
    void ended();

private:
    struct Run;

    void launch(std::function<std::function<void()>(const TaskControl&)> work);

    JobPool& pool_;
    std::shared_ptr<Run> run_;
    QTimer progressTimer_;
};

/// Makes a bar that counts thousandths.
QProgressBar* makeProgressBar();
/// A bar that shows only while the job is keeping the player waiting.
QProgressBar* makeProgressBar(const Job& job);

} // namespace flagday::ui

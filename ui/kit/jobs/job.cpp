#include "ui/kit/jobs/job.h"

namespace flagday::ui {

struct Job::Run {
    std::stop_source stop;
    std::atomic<int> progress = 0;
};

JobPool::JobPool() {
    // A long search must not keep a deal or a verdict waiting, however few the cores.
    constexpr int leastThreads = 4;
    threads_.setMaxThreadCount(std::max(threads_.maxThreadCount(), leastThreads));
}

Job::Job(JobPool& pool) : pool_(pool) {
    progressTimer_.setInterval(200);
    connect(&progressTimer_, &QTimer::timeout, this, [this] { emit progressed(progress()); });
}

Job::~Job() {
    if (run_) {
        run_->stop.request_stop();
    }
}

int Job::progress() const {
    return run_ ? run_->progress.load() : 0;
}

void Job::cancel() {
    if (run_) {
        std::exchange(run_, nullptr)->stop.request_stop();
        progressTimer_.stop();
        emit ended();
    }
}

void Job::launch(std::function<std::function<void()>(const TaskControl&)> work) {
    cancel();
    run_ = std::make_shared<Run>();
    progressTimer_.start();
    ++pool_.unanswered_;
    pool_.threads_.start([this, pool = &pool_, run = run_, work = std::move(work)] {
        const auto deliver = work(TaskControl{run->stop.get_token(), &run->progress});
        // Stops are requested on the GUI thread, so a run that is unstopped there has its job.
        QMetaObject::invokeMethod(pool, [this, pool, run, deliver] {
            --pool->unanswered_;
            if (!run->stop.stop_requested()) {
                cancel();
                deliver();
            }
        });
    });
}

QProgressBar* makeProgressBar() {
    auto* bar = new QProgressBar;
    bar->setRange(0, 1000);
    bar->setTextVisible(false);
    bar->setAccessibleName(Job::tr("Working"));
    return bar;
}

QProgressBar* makeProgressBar(const Job& job) {
    QProgressBar* bar = makeProgressBar();
    bar->hide();
    QObject::connect(&job, &Job::progressed, bar, [bar](int thousandths) {
        bar->setValue(thousandths);
        bar->show();
    });
    QObject::connect(&job, &Job::ended, bar, &QWidget::hide);
    return bar;
}

} // namespace flagday::ui

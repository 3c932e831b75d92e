#include "ui/kit/job.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace flagday::ui {

struct Job::Run {
    std::stop_source stop;
    std::atomic<int> progress = 0;
};

Job::Job() {
    progressTimer_.setInterval(200);
    connect(&progressTimer_, &QTimer::timeout, this, [this] { emit progressed(run_->progress); });
}

Job::~Job() {
    if (run_) {
        run_->stop.request_stop();
    }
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
    QThreadPool::globalInstance()->start([this, run = run_, work = std::move(work)] {
        const auto deliver = work(TaskControl{run->stop.get_token(), &run->progress});
        // Stops are requested on the GUI thread, so a run that is unstopped there has its job.
        QMetaObject::invokeMethod(QCoreApplication::instance(), [this, run, deliver] {
            if (!run->stop.stop_requested()) {
                cancel();
                deliver();
            }
        });
    });
}

QProgressBar* makeProgressBar(const Job& job) {
    auto* bar = new QProgressBar;
    bar->setRange(0, 1000);
    bar->setTextVisible(false);
    bar->setAccessibleName(Job::tr("Working"));
    bar->hide();
    QObject::connect(&job, &Job::progressed, bar, [bar](int thousandths) {
        bar->setValue(thousandths);
        bar->show();
    });
    QObject::connect(&job, &Job::ended, bar, &QWidget::hide);
    return bar;
}

} // namespace flagday::ui

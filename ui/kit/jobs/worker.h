#pragma once

#include <QDeadlineTimer>
#include <QThread>

#include <memory>

namespace flagday::ui {

/// An object on a thread of its own, for a service whose calls can block. A service that never
/// answers is left behind with its thread, so that it cannot keep the program from ending.
template <class Service> class Worker {
public:
    explicit Worker(Service* service) : service_(service) {
        service->moveToThread(thread_.get());
        QObject::connect(thread_.get(), &QThread::finished, service, &QObject::deleteLater);
        thread_->start();
    }

    ~Worker() {
        constexpr std::chrono::milliseconds patience{500};
        thread_->quit();
        if (!thread_->wait(QDeadlineTimer(patience))) {
            QThread* stuck = thread_.release();
            QObject::connect(stuck, &QThread::finished, stuck, &QObject::deleteLater);
        }
    }
    Q_DISABLE_COPY_MOVE(Worker)

    /// `task` gets the service, on its thread, and must own whatever else it uses.
    template <class Task> void post(Task task) {
        QMetaObject::invokeMethod(service_,
                                  [service = service_, task = std::move(task)] { task(*service); });
    }

    /// The same, but it waits for the task to end.
    template <class Task> void call(Task task) {
        QMetaObject::invokeMethod(
            service_, [&] { task(*service_); }, Qt::BlockingQueuedConnection);
    }

private:
    std::unique_ptr<QThread> thread_ = std::make_unique<QThread>();
    Service* service_;
};

} // namespace flagday::ui

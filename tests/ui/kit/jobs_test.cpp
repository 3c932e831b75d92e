#include "tests/support/suite.h"
#include "tests/ui/support/player.h"

#include <QDockWidget>
#include <QSemaphore>

#include <thread>

namespace flagday::test {

class JobsTest : public QObject {
    Q_OBJECT

    /// Work that lasts until it is stopped.
    static auto endless(QSemaphore& begun, std::atomic<int>& ended) {
        return [&](const TaskControl& control) {
            begun.release();
            while (!control.stop.stop_requested()) {
                std::this_thread::yield();
            }
            std::this_thread::sleep_for(Millis(20));
            return ++ended;
        };
    }

private slots:
    void solversLeaveQtsThreadsFreeAndAreWaitedForAtTheEnd() {
        QSemaphore begun;
        std::atomic<int> ended = 0;
        int answers = 0;
        {
            ui::JobPool pool;
            ui::Job first(pool);
            ui::Job second(pool);
            first.start(endless(begun, ended), [&](int) { ++answers; });
            second.start(endless(begun, ended), [&](int) { ++answers; });
            begun.acquire(2);
            QCOMPARE(QThreadPool::globalInstance()->activeThreadCount(), 0);
        }
        QCOMPARE(ended, 2);
        QCoreApplication::processEvents();
        QCOMPARE(answers, 0);
    }

    void onlyTheLatestWorkIsAnswered() {
        ui::JobPool pool;
        ui::Job job(pool);
        QList<int> answers;
        for (const int number : {1, 2}) {
            job.start([number](const TaskControl&) { return number; },
                      [&](int answer) { answers << answer; });
            pool.waitForWork();
        }
        QVERIFY(job.running());
        QCoreApplication::processEvents();
        QCOMPARE(answers, QList{2});
        QVERIFY(!job.running());
    }

    void theDockGoesBeforeTheContextThatItRefersTo() {
        Player player;
        const QPointer<QDockWidget> dock = player.window().findChild<QDockWidget*>();
        QVERIFY(dock);
        bool dockOutlivedStage = true;
        connect(&player.stage(), &QObject::destroyed, this, [&] { dockOutlivedStage = dock; });
        player.relaunch();
        QVERIFY(!dockOutlivedStage);
    }
};

FLAGDAY_SUITE(JobsTest)

} // namespace flagday::test

#include "jobs_test.moc"

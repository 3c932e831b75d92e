#pragma once

#include "ui/shell/main_window.h"

#include <QCoreApplication>
#include <QTemporaryDir>

namespace flagday {

struct Session {
    Session() {
        for (const char* key : {"rwb/taught", "sweeper/taught"}) {
            context.preferences.setValue(key, true);
        }
        context.preferences.setValue("play/askBeforeAbandoning", false);
        window.resize(1200, 780);
        window.show();
    }

    static void idleFor(Millis time) {
        QEventLoop loop;
        QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
    }

    /// The scene passes its change on to the view in one round of events, which paints in the next.
    static void paint() {
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }

    QTemporaryDir folder;
    ui::Time time;
    Random seeds{1};
    ui::MainWindow window{folder.path(), time, seeds};
    ui::Context& context = window.context();
};

} // namespace flagday

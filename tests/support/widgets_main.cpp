#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // No sound server listens there, so tests are silent unless they start one.
    const QTemporaryDir nowhere;
    qputenv("PULSE_SERVER", "unix:" + nowhere.filePath("pulse").toUtf8());
    const QApplication application(argc, argv);
    return flagday::test::runSuites(QApplication::arguments());
}

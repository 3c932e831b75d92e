#include "tests/support/suite.h"

#include <QApplication>
#include <QFont>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // No sound server listens there, so tests are silent unless they start one.
    const QTemporaryDir nowhere;
    qputenv("PULSE_SERVER", "unix:" + nowhere.filePath("pulse").toUtf8());
    qputenv("LANGUAGE", "en");
    qputenv("LC_ALL", "C.UTF-8");
    const QApplication application(argc, argv);
    // The font is named, so that no test depends on the machine's. The layout tests also run in
    // another.
    QFont font = QApplication::font();
    font.setFamily(qEnvironmentVariable("FLAGDAY_TEST_FONT", "DejaVu Sans"));
    QApplication::setFont(font);
    return flagday::test::runSuites(QApplication::arguments());
}

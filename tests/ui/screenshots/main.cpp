#include "tests/ui/screenshots/album.h"

#include <QApplication>

int main(int argc, char** argv) {
    using namespace flagday::test;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const Album album(QApplication::arguments().value(1));
    if (const QString language = QApplication::arguments().value(2); language.isEmpty()) {
        takeManualPictures(album);
    } else {
        takeEveryPage(album, language);
    }
}

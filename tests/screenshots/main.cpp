#include "tests/screenshots/album.h"

#include <QApplication>

int main(int argc, char** argv) {
    using namespace flagday::test;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const Album album(arguments.value(1));
    if (arguments.size() <= 2) {
        takeManualPictures(album);
        takeExamples(album);
        return 0;
    }
    Player player(true);
    player.window().resize(arguments[2].section('x', 0, 0).toInt(),
                           arguments[2].section('x', 1).toInt());
    for (const QString& choice : arguments.mid(3)) {
        player.context().preferences.setValue(choice.section('=', 0, 0), choice.section('=', 1));
    }
    tourEveryPage(player, [&](const QString& name) { album.add(name, player); });
}

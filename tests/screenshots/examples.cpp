#include "tests/screenshots/album.h"
#include "ui/art/tile_set.h"
#include "ui/play/commands.h"
#include "ui/play/live/game_session.h"
#include "ui/play/live/start_game.h"

#include <QPainter>

namespace flagday::test {
namespace {

/// The board as it stands, under a caption.
QImage momentOf(Player& player, const QString& caption) {
    constexpr int side = 216;
    constexpr int captionHeight = 34;
    const QImage board = ui::paintThumbnail(player.picture(), {side, side}, {});
    QImage moment(side + 24, side + captionHeight + 12, QImage::Format_ARGB32);
    moment.fill(QColor(60, 66, 84));
    QPainter painter(&moment);
    QFont font = painter.font();
    font.setPixelSize(17);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(QRect(0, 0, moment.width(), captionHeight), Qt::AlignCenter, caption);
    painter.drawImage((moment.width() - board.width()) / 2, captionHeight, board);
    return moment;
}

QImage inTwoRows(const QList<QImage>& moments) {
    return joinImages(
        {joinImages(moments.first(2), Qt::Horizontal), joinImages(moments.last(2), Qt::Horizontal)},
        Qt::Vertical);
}

void takeRwbExamples(const Album& album) {
    using enum Qt::Key;
    using Stages = std::vector<std::pair<QString, std::vector<Qt::Key>>>;
    const auto take = [&](const QString& name, const Stages& stages) {
        Player player;
        player.open("flagday 1\nshown: all\n\n@RR\nBBR\nRBB\n");
        QList<QImage> moments;
        for (const auto& [caption, keys] : stages) {
            std::ranges::for_each(keys, [&](Qt::Key key) { player.key(key); });
            moments << momentOf(player, caption);
        }
        if (player.session().round().outcome() != Outcome::Won) {
            qFatal("The example %s does not win", qPrintable(name));
        }
        album.add(name, inTwoRows(moments));
    };
    take("example-rwb",
         {{"1. The start", {}},
          {"2. Three steps", {Key_Right, Key_Right, Key_Down}},
          {"3. A flip", {Key_F}},
          {"4. The win", {Key_Down, Key_Left, Key_Up, Key_Left, Key_Up, Key_Right, Key_Right}}});
    take("example-rwb-par", {{"The start", {}},
                             {"A flip at once", {Key_F}},
                             {"Two steps", {Key_Down, Key_Right}},
                             {"Two more win", {Key_Down, Key_Right}}});
}

void takeSweeperExample(const Album& album) {
    Player player;
    player.open("@.../..../..*./...*");
    QList<QImage> moments{momentOf(player, "1. The start")};
    player.click(Cell{0, 0});
    moments << momentOf(player, "2. The first dig");
    player.click(Cell{2, 2}, Qt::RightButton);
    moments << momentOf(player, "3. A flag");
    player.click(Cell{3, 2});
    player.click(Cell{2, 3});
    moments << momentOf(player, "4. The win");
    album.add("example-sweeper", inTwoRows(moments));
}

void takeFilm(const Album& album) {
    constexpr int framesOfWin = 4;
    Player player;
    player.window().resize(900, 520);
    player.context().preferences.set(ui::setting::reduceMotion, true);
    int frame = 100;
    const auto shoot = [&] { album.add(QString("frame-%1").arg(frame++), player); };
    for (const char* board : {"flagday 1\nshown: all\n\n@RRRB\nBBBRB\nRRBRR\nBRBBB\n",
                              "...@.../......./.*...*./...*.../*.....*"}) {
        player.open(board);
        shoot();
        player.stage().run(ui::command::showMe);
        while (player.session().round().outcome() == Outcome::Open && frame < 200) {
            shoot();
        }
        for (int still = 0; still < framesOfWin; ++still) {
            shoot();
        }
    }
}

} // namespace

void takeExamples(const Album& album) {
    takeRwbExamples(album);
    takeSweeperExample(album);
    takeFilm(album);
    Player newcomer(true);
    newcomer.window().resize(1200, 720);
    album.add("home", newcomer);
}

} // namespace flagday::test

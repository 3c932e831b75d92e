#include "tests/support/suite.h"
#include "tests/ui/support/flaws.h"
#include "tests/ui/support/tour.h"
#include "ui/art/tile_set.h"

using namespace flagday;
using namespace flagday::test;

namespace {

constexpr int tileSide = 32;

QColor groundOf(const QImage& tile) {
    return tile.pixelColor(3, 3);
}

/// The pixels inside the rim that are lighter or darker than the ground by at least so much.
QByteArray shapeOf(const QImage& tile, double contrast) {
    QByteArray shape = luminanceOf(groundOf(tile)) < 0.18 ? "light" : "dark";
    for (int y = 3; y < tileSide - 4; ++y) {
        for (int x = 3; x < tileSide - 4; ++x) {
            shape += contrastOf(tile.pixelColor(x, y), groundOf(tile)) >= contrast ? '#' : '.';
        }
    }
    return shape;
}

} // namespace

class ContrastTest : public QObject {
    Q_OBJECT

private slots:
    void everyTextOfEveryThemeCanBeRead_data() {
        QTest::addColumn<int>("theme");
        for (int theme = 0; theme <= ui::setting::theme.most; ++theme) {
            QTest::addRow("%d", theme) << theme;
        }
    }

    void everyTextOfEveryThemeCanBeRead() {
        QFETCH(const int, theme);
        const ui::ThemeColours colours = ui::coloursOf(static_cast<ui::Theme>(theme));
        for (const QColor& ground : {colours.window, colours.well, colours.card, colours.button}) {
            for (const QColor& ink : {colours.text, colours.quiet, colours.gold}) {
                QCOMPARE_GE(contrastOf(ground, ink), 4.5);
            }
        }
        for (const QColor& ground : {colours.hover, colours.accent, colours.accentHover}) {
            QCOMPARE_GE(contrastOf(ground, colours.text), 4.5);
        }
        Player player(true);
        // Large enough for the strokes of a letter to reach the colour of its ink.
        player.context().preferences.set(ui::setting::textSize, 6);
        player.window().resize(1400, 900);
        player.context().preferences.set(ui::setting::theme, theme);
        QStringList faint;
        tourEveryPage(player, [&](const QString& name) {
            for (const QString& text : faintTexts(player.window())) {
                faint << name + ": " + text;
            }
        });
        QVERIFY2(faint.isEmpty(), qPrintable(faint.join('\n')));
    }

    void theDigitsOfEveryTileSetCanBeRead() {
        for (int set = 0; set <= ui::setting::tiles.most; ++set) {
            for (const atari::Tv tv : {atari::Tv::Pal, atari::Tv::Ntsc}) {
                const ui::TileSet tiles(tileSide, {tv, static_cast<ui::Tiles>(set)});
                for (int digit = 1; digit <= 8; ++digit) {
                    QVERIFY(shapeOf(tiles.image(static_cast<Tile>(digit)), 4.5).count('#') > 40);
                }
            }
        }
    }

    void aCoveredTileOfClassicGreyHasABevel() {
        const QImage tile =
            ui::TileSet(tileSide, {.tiles = ui::Tiles::ClassicGrey}).image(Tile::Covered);
        QCOMPARE_GE(contrastOf(tile.pixelColor(1, tileSide / 2),
                               tile.pixelColor(tileSide - 3, tileSide / 2)),
                    4.5);
    }

    void highContrastTilesDifferInShapeOrLightnessAlone_data() {
        QTest::addColumn<bool>("pal");
        QTest::newRow("PAL") << true;
        QTest::newRow("NTSC") << false;
    }

    void highContrastTilesDifferInShapeOrLightnessAlone() {
        QFETCH(const bool, pal);
        const ui::TileSet tiles(tileSide,
                                {pal ? atari::Tv::Pal : atari::Tv::Ntsc, ui::Tiles::HighContrast});
        const auto ground = [&](Tile tile) { return groundOf(tiles.image(tile)); };
        QSet<QByteArray> shapes;
        for (int index = 0; index < tileCount; ++index) {
            const auto tile = static_cast<Tile>(index);
            const QByteArray shape = shapeOf(tiles.image(tile), 7);
            const bool blank = tile == Tile::Open0 || tile == Tile::Covered ||
                               tile == Tile::Pressed || tile == Tile::Hole || tile == Tile::White;
            QVERIFY2(blank || (shape.count('#') > 40 && !shapes.contains(shape)),
                     qPrintable(QString("tile %1").arg(index)));
            shapes << shape;
        }
        QCOMPARE_GE(contrastOf(ground(Tile::Covered), ground(Tile::Open0)), 7);
        // Squares too small for a glyph have only their lightness.
        QCOMPARE_GE(contrastOf(ground(Tile::White), ground(Tile::Red)), 2.5);
        QCOMPARE_GE(contrastOf(ground(Tile::Red), ground(Tile::Blue)), 4.5);
    }
};

FLAGDAY_SUITE(ContrastTest)
#include "contrast_test.moc"

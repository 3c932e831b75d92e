#include "tests/support/suite.h"
#include "ui/art/tile_set.h"

#include <QColorSpace>

using namespace flagday;

namespace {

constexpr int tileSide = 32;

/// As the Web Content Accessibility Guidelines define them.
double luminanceOf(QColor colour) {
    const QColor linear = QColorSpace(QColorSpace::SRgb)
                              .transformationToColorSpace(QColorSpace::SRgbLinear)
                              .map(colour);
    return 0.2126 * linear.redF() + 0.7152 * linear.greenF() + 0.0722 * linear.blueF();
}

double contrastOf(QColor one, QColor other) {
    const auto [dark, light] = std::minmax({luminanceOf(one), luminanceOf(other)});
    return (light + 0.05) / (dark + 0.05);
}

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
    void highContrastTilesDifferInShapeOrLightnessAlone_data() {
        QTest::addColumn<bool>("pal");
        QTest::newRow("PAL") << true;
        QTest::newRow("NTSC") << false;
    }

    void highContrastTilesDifferInShapeOrLightnessAlone() {
        QFETCH(const bool, pal);
        const ui::TileSet tiles(tileSide, {pal ? atari::Tv::Pal : atari::Tv::Ntsc, true});
        const auto ground = [&](Tile tile) { return groundOf(tiles.image(tile)); };
        QSet<QByteArray> shapes;
        for (int index = 0; index < tileCount; ++index) {
            const auto tile = static_cast<Tile>(index);
            const QByteArray shape = shapeOf(tiles.image(tile), 7);
            const bool blank = tile == Tile::Open0 || tile == Tile::Covered ||
                               tile == Tile::Pressed || tile == Tile::White;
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

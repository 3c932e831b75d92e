#include "core/atari/palette.h"
#include "core/atari/television.h"
#include "tests/support/suite.h"

#include <QRgb>

namespace flagday::atari {
namespace {

Frame striped(std::uint8_t even, std::uint8_t odd) {
    Frame frame;
    for (int y = 0; y < Frame::height; ++y) {
        std::ranges::fill(frame.row(y), y % 2 == 0 ? even : odd);
    }
    return frame;
}

QRgb rowColour(const RgbImage& image, int y) {
    return image.pixels[y * image.width + image.width / 2];
}

} // namespace

class TelevisionTest : public QObject {
    Q_OBJECT

private slots:
    void hasTheReferencePalettes() {
        REQUIRE_SHARED();
        for (const auto& [tv, file] : {std::pair{Tv::Pal, "pal.tsv"}, {Tv::Ntsc, "ntsc.tsv"}}) {
            const auto rows = test::readTable(test::sharedPath("atari/palettes") / file);
            QCOMPARE(rows.size(), 256);
            for (const auto& row : rows) {
                const QRgb colour = palette(tv).at(row["code"].toInt());
                QVERIFY2(std::abs(qRed(colour) - row["r"].toInt()) <= 1 &&
                             std::abs(qGreen(colour) - row["g"].toInt()) <= 1 &&
                             std::abs(qBlue(colour) - row["b"].toInt()) <= 1,
                         qPrintable(row["code"]));
            }
        }
    }

    void showsEachPixelInItsColour() {
        Frame frame;
        std::iota(frame.pixels.begin(), frame.pixels.end(), 0);
        const RgbImage image = Television{Tv::Ntsc}.show(frame);
        QCOMPARE(std::pair(image.width, image.height), std::pair(336, 240));
        QVERIFY(std::ranges::equal(image.pixels, frame.pixels, {}, {},
                                   [](int code) { return palette(Tv::Ntsc)[code]; }));
    }

    void blendsHueButNotBrightnessOnPal() {
        const Television pal{.tv = Tv::Pal, .blendsLines = true};
        const RgbImage twoHues = pal.show(striped(0x36, 0x86));
        QCOMPARE(rowColour(twoHues, 1), rowColour(twoHues, 2));
        QVERIFY(qRed(rowColour(twoHues, 1)) < qRed(palette(Tv::Pal)[0x36]));
        QVERIFY(qRed(rowColour(twoHues, 1)) > qRed(palette(Tv::Pal)[0x86]));
        QCOMPARE(pal.show(striped(0x32, 0x3C)).pixels,
                 Television{}.show(striped(0x32, 0x3C)).pixels);

        const Television ntsc{.tv = Tv::Ntsc, .blendsLines = true};
        QCOMPARE(rowColour(ntsc.show(striped(0x36, 0x86)), 1), palette(Tv::Ntsc)[0x86]);
    }

    void dimsBetweenScanLines() {
        const RgbImage image = Television{.showsScanLines = true}.show(striped(0x0F, 0x86));
        QCOMPARE(image.height, 480);
        QCOMPARE(rowColour(image, 478), palette(Tv::Pal)[0x86]);
        QCOMPARE(qAlpha(rowColour(image, 1)), 255);
        QVERIFY(std::abs(qGreen(rowColour(image, 1)) - qGreen(rowColour(image, 0)) * 5 / 8) <= 2);
    }

    void runsAtTheStandardsRates() {
        QCOMPARE(qRound(1000 * framesPerSecond(Tv::Pal)), 49'861);
        QCOMPARE(qRound(1000 * framesPerSecond(Tv::Ntsc)), 59'923);
    }
};

FLAGDAY_SUITE(TelevisionTest)

} // namespace flagday::atari

#include "television_test.moc"

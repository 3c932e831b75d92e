#include "core/formats/card/card.h"
#include "core/formats/card/qr.h"
#include "core/formats/card/read_card.h"
#include "core/formats/export.h"
#include "core/formats/limits.h"
#include "core/formats/share_code.h"
#include "tests/core/formats/samples.h"
#include "ui/wording/card_words.h"

#include <QBuffer>
#include <QImage>
#include <QtEndian>

#include <zlib.h>

namespace flagday::formats {

class CardTest : public QObject {
    Q_OBJECT

    static QImage cardOf(const catalog::Puzzle& puzzle) {
        return drawCard(puzzle, wording::cardWords(puzzle));
    }

    static QImage pixelsOnly(const QImage& image) {
        return QImage(image.constBits(), image.width(), image.height(), image.format()).copy();
    }

    static QByteArray saved(const QImage& image, const char* format) {
        QBuffer file;
        pixelsOnly(image).save(&file, format, 60);
        return file.data();
    }

    static QByteArray afterChat(const QImage& card) {
        return saved(card.scaledToWidth(640, Qt::SmoothTransformation), "jpeg");
    }

    static QByteArray bigEndian(quint32 value) {
        QByteArray bytes(sizeof value, '\0');
        qToBigEndian(value, bytes.data());
        return bytes;
    }

    static QByteArray chunk(const QByteArray& type, const QByteArray& data) {
        const QByteArray body = type + data;
        return bigEndian(data.size()) + body +
               bigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
    }

    static QByteArray deflatedZeros(int count) {
        return qCompress(QByteArray(count, '\0')).sliced(4);
    }

    /// An 8-bit grey picture that claims this size and holds this many bytes.
    static QByteArray pngOf(QSize size, int rawBytes, const QByteArray& otherChunks = {}) {
        return "\x89PNG\r\n\x1a\n" +
               chunk("IHDR", bigEndian(size.width()) + bigEndian(size.height()) +
                                 QByteArray::fromHex("0800000000")) +
               otherChunks + chunk("IDAT", deflatedZeros(rawBytes)) + chunk("IEND", {});
    }

    static Code noCode() { return hasQrCodes() ? Code::NoCodeInPicture : Code::NoQrReader; }

private slots:
    void opensFromItsTextOrItsQrCode() {
        Random random(8);
        for (int round = 0; round < 4; ++round) {
            const catalog::Puzzle puzzle = randomPuzzle(random);
            const QImage card = cardOf(puzzle);
            QVERIFY(readImage(card)->puzzles.front() == puzzle);
            if (hasQrCodes()) {
                QVERIFY(readImage(pixelsOnly(card))->puzzles.front() == puzzle);
                QVERIFY(readsAs(afterChat(card), puzzle));
            } else {
                QCOMPARE(refusalOf(afterChat(card)), Code::NoQrReader);
            }
        }
    }

    void theLargestQrCodeOutlastsAChatAndLeavesOutTheTitle() {
        SKIP_UNLESS(hasQrCodes(), "This build has no QR codes");
        Random random(9);
        const catalog::Puzzle puzzle{randomMines(random, {53, 53}), "A title that does not fit"};
        QVERIFY(fitsQrCode(puzzle.board));
        QVERIFY(readsAs(afterChat(cardOf(puzzle)), {puzzle.board}));
        QVERIFY(readsAs(saved(cardOf(puzzle), "png"), {puzzle.board}));
    }

    void aBoardTooBigForAQrCodeOpensFromTheFileAndSaysSo() {
        Random random(10);
        const catalog::Puzzle puzzle{randomMines(random, {255, 255}), "<b>x</b>", "../x"};
        QVERIFY(readsAs(writeCard(puzzle, wording::cardWords(puzzle)), puzzle));
        QCOMPARE(refusalOf(afterChat(cardOf(puzzle))), noCode());
        QCOMPARE(lossesOf({{puzzle}}, Format::Card),
                 std::vector{hasQrCodes() ? Loss::QrCode : Loss::QrLibrary});
    }

    void readsACardOfThirtyFiveMegapixels() {
        SKIP_UNLESS(hasQrCodes(), "This build has no QR codes");
        const catalog::Puzzle puzzle = read("R@/BB")->puzzles.front();
        const QImage grey = cardOf(puzzle).convertToFormat(QImage::Format_Grayscale8);
        QVERIFY(readsAs(saved(grey.scaledToWidth(7900), "png"), puzzle));
    }

    void readsAnUncompressedTextChunk() {
        const catalog::Puzzle puzzle = read("R@/BB")->puzzles.front();
        QVERIFY(readsAs(
            pngOf({1, 1}, 2,
                  chunk("tEXt", QByteArray("flagday") + '\0' + shareCode(puzzle).toLatin1())),
            puzzle));
    }

    void refusesOversizedAndInflatingPictures() {
        const auto zipped = [](QByteArray keyword) {
            return chunk("zTXt", keyword.append(2, '\0') + deflatedZeros(mebibyte));
        };
        QCOMPARE(refusalOf(pngOf({30, 30}, 31 * 30)), noCode());
        QCOMPARE(refusalOf(pngOf({30, 30}, 31 * 30, zipped("Comment"))), noCode());
        QCOMPARE(refusalOf(pngOf({30, 30}, 31 * 30, zipped("flagday"))), Code::DamagedPicture);
        QCOMPARE(refusalOf(pngOf({30, 30}, mebibyte)), Code::DamagedPicture);
        QCOMPARE(refusalOf(pngOf({30, 30}, 31 * 30).chopped(15)), Code::DamagedPicture);
        QCOMPARE(refusalOf(pngOf({10'000, 5001}, 1)), Code::PictureTooLarge);
        QCOMPARE(refusalOf(pngOf({-1, -1}, 1)), Code::PictureTooLarge);

        QImage grey(16, 16, QImage::Format_RGB32);
        grey.fill(Qt::gray);
        const QByteArray jpeg =
            saved(grey, "jpeg")
                .replace(QByteArray::fromHex("0800100010"), QByteArray::fromHex("0827102710"));
        QCOMPARE(refusalOf(jpeg), Code::PictureTooLarge);
        QCOMPARE(readImage({}).error().code, Code::DamagedPicture);
    }
};

FLAGDAY_SUITE(CardTest)

} // namespace flagday::formats

#include "card_test.moc"

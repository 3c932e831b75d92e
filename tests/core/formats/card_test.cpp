#include "core/formats/card/card.h"
#include "core/formats/card/qr.h"
#include "core/formats/card/read_card.h"
#include "core/formats/export.h"
#include "core/formats/limits.h"
#include "core/formats/native/share_code.h"
#include "tests/core/formats/samples.h"
#include "ui/wording/card_words.h"

#include <QBuffer>
#include <QImage>
#include <QImageWriter>
#include <QPainter>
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

    void bothCardsOfAPictureOpen() {
        SKIP_UNLESS(hasQrCodes(), "This build has no QR codes");
        const std::vector puzzles{read("R@/BB")->puzzles[0], read("*./..")->puzzles[0]};
        for (const QPoint second : {QPoint(1280, 0), QPoint(0, 720)}) {
            QImage both(1280 + second.x(), 720 + second.y(), QImage::Format_RGB32);
            QPainter(&both).drawImage(QPoint(), cardOf(puzzles[0]));
            QPainter(&both).drawImage(second, cardOf(puzzles[1]));
            QVERIFY(read(saved(both, "png"))->puzzles == puzzles);
            QVERIFY(read(saved(both.scaled(both.size() / 2, Qt::KeepAspectRatio,
                                           Qt::SmoothTransformation),
                               "jpeg"))
                        ->puzzles == puzzles);
        }
    }

    void aJpegIsTurnedAsItsExifSays() {
        QImage wide(64, 32, QImage::Format_RGB32);
        wide.fill(Qt::white);
        QPainter(&wide).fillRect(0, 0, 32, 32, Qt::black);
        // The one tag is orientation 6, a quarter turn to the right.
        const QByteArray exif = QByteArray::fromHex(
            "ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000");
        const QImage upright = *decodePicture(saved(wide, "jpeg").insert(2, exif), "jpeg", 512);
        QCOMPARE(upright.size(), QSize(16, 32));
        QVERIFY(qGray(upright.pixel(8, 4)) < qGray(upright.pixel(8, 28)));
    }

    void refusesAJpegOfTooManyScans() {
        QImage grey(64, 64, QImage::Format_RGB32);
        grey.fill(Qt::gray);
        QBuffer file;
        QImageWriter writer(&file, "jpeg");
        writer.setProgressiveScanWrite(true);
        QVERIFY(writer.write(grey));
        const QByteArray jpeg = file.data();
        const QByteArray scan = jpeg.sliced(jpeg.lastIndexOf("\xff\xda")).chopped(2);
        QCOMPARE(refusalOf(jpeg), noCode());
        QCOMPARE(refusalOf(jpeg + scan.repeated(200)), noCode());
        QCOMPARE(refusalOf(jpeg.chopped(2) + scan.repeated(200) + jpeg.last(2)),
                 Code::TooManyScans);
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

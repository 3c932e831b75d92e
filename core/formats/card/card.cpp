#include "core/formats/card/card.h"

#include "core/atari/palette.h"
#include "core/formats/card/png.h"
#include "core/formats/card/qr.h"
#include "core/formats/native/share_code.h"
#include "core/screen/screen.h"

#include <QBuffer>
#include <QPainter>

namespace flagday::formats {
namespace {

/// A longer code has modules too small to outlast a chat program's shrinking.
constexpr int longestQrText = 600;

constexpr QSize cardSize(1280, 720);
constexpr QRect titleBox(48, 34, 1184, 68);
constexpr QRect detailsBox(48, 102, 1184, 40);
constexpr QRect screenBox(48, 162, 2 * atari::Frame::width, 2 * atari::Frame::height);
constexpr QRect codeBox(752, 162, 480, 480);
constexpr QRect footerBox(48, 656, 1184, 48);
constexpr int cornerRadius = 14;

constexpr QRgb backdropTop = 0xff1c2338;
constexpr QRgb backdropBottom = 0xff0e111c;
constexpr QRgb frameColour = 0xff39446a;
constexpr QRgb brightInk = 0xfff4f4f0;
constexpr QRgb softInk = 0xffa9b4d4;
constexpr std::array<QRgb, 3> flagColours{0xffd8433b, brightInk, 0xff3f6fe0};

void setInk(QPainter& painter, QRgb colour, int pixels, QFont::Weight weight = QFont::Normal) {
    QFont font = painter.font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    painter.setFont(font);
    painter.setPen(QColor(colour));
}

void drawLine(QPainter& painter, QRect box, const QString& text, int alignment = Qt::AlignLeft) {
    painter.drawText(box, alignment | Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()));
}

void drawPanel(QPainter& painter, QRect box, QRgb fill) {
    constexpr int border = 3;
    painter.setPen(QPen(QColor(frameColour), border));
    painter.setBrush(QColor(fill));
    painter.drawRoundedRect(box, cornerRadius, cornerRadius);
}

void drawBackdrop(QPainter& painter) {
    constexpr int stripeHeight = 6;
    QLinearGradient shade(0, 0, 0, cardSize.height());
    shade.setStops({{0, QColor(backdropTop)}, {1, QColor(backdropBottom)}});
    painter.fillRect(QRect({}, cardSize), shade);
    int top = 0;
    for (const QRgb colour : flagColours) {
        painter.fillRect(0, top, cardSize.width(), stripeHeight, colour);
        top += stripeHeight;
    }
}

void drawAtariScreen(QPainter& painter, const catalog::Board& board) {
    constexpr atari::Tv tv = atari::Tv::Pal;
    const auto screen = std::make_unique<screen::Screen>(tv);
    screen->show(catalog::firstPicture(board));
    QImage frame(screen->frame().pixels.data(), atari::Frame::width, atari::Frame::height,
                 QImage::Format_Indexed8);
    frame.setColorTable({atari::palette(tv).begin(), atari::palette(tv).end()});
    painter.setPen(QPen(QColor(frameColour), 3));
    painter.setBrush(frame.scaled(screenBox.size()));
    painter.setBrushOrigin(screenBox.topLeft());
    painter.drawRoundedRect(screenBox, cornerRadius, cornerRadius);
}

void drawQrCode(QPainter& painter, const catalog::Puzzle& puzzle) {
    // A long note gives way first, and then a long title, before the board does.
    QString code = shareCode(puzzle);
    for (const catalog::Puzzle& less :
         {catalog::Puzzle{puzzle.board, puzzle.title, puzzle.author}, {puzzle.board}}) {
        code = code.size() <= longestQrText ? code : shareCode(less);
    }
    const QImage modules = makeQrCode(code);
    const int scale = (codeBox.width() - cornerRadius) / modules.width();
    QRect place({}, modules.size() * scale);
    place.moveCenter(codeBox.center());
    drawPanel(painter, codeBox, qRgb(255, 255, 255));
    painter.drawImage(place, modules);
}

void drawNotice(QPainter& painter, const QString& notice) {
    constexpr int inset = 48;
    drawPanel(painter, codeBox, backdropTop);
    setInk(painter, softInk, 28);
    painter.drawText(codeBox.adjusted(inset, inset, -inset, -inset),
                     Qt::AlignCenter | Qt::TextWordWrap, notice);
}

} // namespace

bool fitsQrCode(const catalog::Board& board) {
    return hasQrCodes() && shareCode({board}).size() <= longestQrText;
}

QImage drawCard(const catalog::Puzzle& puzzle, const CardWords& words) {
    QImage card(cardSize, QImage::Format_RGB32);
    card.setText(cardKeyword, shareCode(puzzle));
    QPainter painter(&card);
    painter.setRenderHint(QPainter::Antialiasing);
    drawBackdrop(painter);
    drawAtariScreen(painter, puzzle.board);
    fitsQrCode(puzzle.board) ? drawQrCode(painter, puzzle)
                             : drawNotice(painter, hasQrCodes() ? words.tooBig : words.noQrCode);
    setInk(painter, brightInk, 52, QFont::Bold);
    drawLine(painter, titleBox, words.title);
    setInk(painter, softInk, 26);
    drawLine(painter, detailsBox, words.details);
    setInk(painter, softInk, 22);
    drawLine(painter, footerBox, words.hint, Qt::AlignRight);
    setInk(painter, brightInk, 26, QFont::Bold);
    drawLine(painter, footerBox, "FLAG DAY");
    return card;
}

QByteArray writeCard(const catalog::Puzzle& puzzle, const CardWords& words) {
    QBuffer file;
    drawCard(puzzle, words).save(&file, "png");
    return file.data();
}

} // namespace flagday::formats

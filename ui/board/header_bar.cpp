#include "ui/board/header_bar.h"

#include "ui/art/glyphs.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/wording/games.h"

#include <QPainter>

namespace flagday::ui {
namespace {

constexpr int digitPitch = 7;
constexpr int digitHeight = 7;
constexpr int faceSide = 13;
constexpr double headerPixelInEms = .21;

QImage paintDigits(const QString& text, QColor ink, int unit) {
    QImage image(static_cast<int>(text.size()) * digitPitch, digitHeight,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    int x = 0;
    for (const QChar character : text) {
        const Sprite sign = character == ':'   ? glyphs::colon
                            : character == '.' ? glyphs::point
                                               : glyphs::minus;
        const QImage glyph =
            paintSprite(character.isDigit() ? glyphs::digit(character.digitValue()) : sign, {ink});
        painter.drawImage(x, 0, glyph);
        x += glyph.width() + 1;
    }
    return image.copy(0, 0, x - 1, digitHeight).scaled((x - 1) * unit, digitHeight * unit);
}

} // namespace

/// A number in pixel digits over its caption.
class Readout final : public QFrame {
public:
    Readout()
        : digits_(new PixelView({}, [](QSize) { return QImage(); })), caption_(makeLabel({})) {
        styled(this, "readout")->setMinimumWidth(ems(6));
        caption_->setAlignment(Qt::AlignCenter);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(ems(.6), ems(.4), ems(.6), ems(.2));
        column->setSpacing(2);
        column->addWidget(digits_);
        column->addWidget(caption_);
    }

    void display(const QString& caption, const QString& value, QColor ink) {
        caption_->setText(caption);
        if (value == value_ && ink == ink_) {
            return;
        }
        value_ = value;
        ink_ = ink;
        setAccessibleName(HeaderBar::tr("%1: %2").arg(caption, value));
        const int length = std::max(static_cast<int>(value.size()), 4);
        digits_->setMinimumSize(QSize(length * digitPitch, digitHeight) * ems(headerPixelInEms));
        digits_->setPainter([value, ink, length](QSize room) {
            return paintDigits(
                value, ink,
                std::min(room.height() / digitHeight, room.width() / digitPitch / length));
        });
    }

private:
    PixelView* digits_;
    QLabel* caption_;
    QString value_;
    QColor ink_;
};

HeaderBar::HeaderBar()
    : counter_(new Readout), clock_(new Readout),
      smiley_(makeIconButton({}, tr("New game"), [this] { emit smileyPressed(); })),
      face_(new PixelView({}, {})) {
    styled(smiley_, "smiley")->setObjectName("smiley");
    smiley_->setFocusPolicy(Qt::NoFocus);
    face_->setAttribute(Qt::WA_TransparentForMouseEvents);
    smiley_->setLayout(makeRow({face_}));
    smiley_->layout()->setContentsMargins(QMargins(1, 1, 1, 1) * ems(.3));
    smiley_->setFixedSize(ems(3.4), ems(3.4));

    // Equal columns at the sides keep the smiley over the middle of the board.
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(ems(.6));
    grid->addWidget(counter_, 0, 0, Qt::AlignRight);
    grid->addWidget(smiley_, 0, 1);
    grid->addWidget(clock_, 0, 2, Qt::AlignLeft);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(2, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void HeaderBar::setTenths(Millis elapsed, Look look) {
    clock_->display(tr("Time"),
                    QString("%1.%2").arg(elapsed.count() / 1000).arg(elapsed.count() / 100 % 10),
                    look.colour(Hue::Gold, 14));
}

void HeaderBar::setPicture(const Picture& picture, Look look) {
    const Header& header = picture.header;
    counter_->display(
        header.flagsLeft ? tr("Flags left") : wording::wordsOf(picture.game).counterName(),
        QString::number(header.flagsLeft.value_or(header.counter)), look.colour(Hue::Red, 12));
    clock_->display(header.status == Status::Paused ? tr("Paused") : tr("Time"),
                    wording::clockTime(std::chrono::seconds(header.seconds)),
                    look.colour(Hue::Gold, 14));

    if (std::exchange(drawnFace_, std::pair(header.face, look)) != std::pair(header.face, look)) {
        const Hue skin = header.face == Face::Dead ? Hue::Red : Hue::Yellow;
        const Inks inks{look.colour(skin, 14), look.colour(Hue::Grey, 0), Qt::white};
        face_->setPainter([face = glyphs::face(header.face), inks](QSize room) {
            return paintSprite(face, inks, std::max(room.height() / faceSide, 1));
        });
    }
}

} // namespace flagday::ui

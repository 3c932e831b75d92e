#include "ui/preview/inspector/part_list.h"

#include "ui/wording/games.h"

#include <QMouseEvent>
#include <QPainter>

namespace flagday::ui {
namespace {

// In ems.
constexpr double listingTextSize = .78;
constexpr double listingRowHeight = 1.15;
constexpr double listingMargin = .3;
constexpr double lineNumbersWidth = 4;
constexpr double tallestPicture = 4;

constexpr int widestObject = 64;
constexpr int thumbWidth = 3;

QString spanOf(const std::vector<int>& lines) {
    const QString first = QString::number(lines.front());
    return lines.size() == 1 ? first : first + "–" + QString::number(lines.back());
}

} // namespace

PartList::PartList() : chosen_(new Stepper(tr("Part"), 1, 1)) {
    setAccessibleName(tr("Parts of the frame"));
    chosen_->setObjectName("part");
    QVBoxLayout* column = makeColumn({chosen_}, 0);
    column->setContentsMargins({});
    column->addStretch();
    setLayout(column);
    connect(chosen_, &Stepper::changed, this, [this] {
        emit lineWanted(
            std::ranges::min(lines(), {}, [this](int line) { return std::abs(line - line_); }));
    });
}

void PartList::setParts(FrameParts parts, int line, const QString& none) {
    parts_ = std::move(parts);
    line_ = line;
    const QSignalBlocker quiet(chosen_);
    chosen_->setWording([this, none](int number) {
        return number > std::ssize(parts_) ? none : parts_[number - 1].name.simplified();
    });
    chosen_->setRange(1, static_cast<int>(parts_.size()));
    const auto first = std::ranges::find_if(parts_, std::bind_front(&PartList::isOnLine, this));
    if (first != parts_.end() && !isOnLine(parts_[chosen_->value() - 1])) {
        chosen_->setValue(static_cast<int>(first - parts_.begin()) + 1);
    }
    chosen_->setAccessibleDescription(
        parts_.empty() ? QString()
                       : wording::joined({parts_[chosen_->value() - 1].detail,
                                          tr("Lines: %1").arg(spanOf(lines()))}));
    update();
}

std::vector<int> PartList::lines() const {
    return parts_.empty() ? std::vector<int>() : parts_[chosen_->value() - 1].lines;
}

bool PartList::isOnLine(const FramePart& part) const {
    return std::ranges::binary_search(part.lines, line_);
}

QRect PartList::sheet() const {
    return rect().adjusted(0, chosen_->height() + ems(listingMargin), 0, 0);
}

QSize PartList::pictureSize(const FramePart& part) const {
    const QSize size = part.picture.size();
    // A sheet of glyphs may have the whole width.
    const QSize room(width() - 2 * ems(listingMargin),
                     std::max(ems(tallestPicture), size.width() > widestObject ? width() : 0));
    return size.isEmpty() ? QSize(0, 0) : size.scaled(room, Qt::KeepAspectRatio);
}

std::vector<QRect> PartList::places() const {
    std::vector<QRect> places;
    int bottom = 0;
    for (const FramePart& part : parts_) {
        const int picture = pictureSize(part).height();
        const int height = ems(listingRowHeight) + (picture > 0 ? picture + ems(listingMargin) : 0);
        places.emplace_back(0, std::exchange(bottom, bottom + height), width(), height);
    }
    const QRect room = sheet();
    const int middle = places.empty() ? 0 : places[chosen_->value() - 1].center().y();
    const int scrolled = std::max(std::min(middle - room.height() / 2, bottom - room.height()), 0);
    for (QRect& place : places) {
        place.translate(0, room.top() - scrolled);
    }
    return places;
}

void PartList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setClipRect(sheet());
    painter.fillRect(sheet(), palette().window());
    QFont small = font();
    small.setPixelSize(ems(listingTextSize));
    painter.setFont(small);
    int index = 0;
    const std::vector<QRect> all = places();
    for (const QRect& place : all) {
        const FramePart& part = parts_[index++];
        if (index == chosen_->value()) {
            painter.fillRect(place, palette().alternateBase());
            painter.fillRect(place.left(), place.top(), 2, place.height(), palette().link());
        }
        if (place.intersects(sheet())) {
            paintPart(painter, part,
                      place.adjusted(ems(listingMargin), 0, -ems(listingMargin) - thumbWidth, 0));
        }
    }
    const QRect room = sheet();
    if (const QRect whole = all.empty() ? QRect() : all.front() | all.back();
        whole.height() > std::max(room.height(), 0)) {
        painter.fillRect(room.right() + 1 - thumbWidth,
                         room.top() + (room.top() - whole.top()) * room.height() / whole.height(),
                         thumbWidth,
                         std::max(room.height() * room.height() / whole.height(), ems(1)),
                         palette().placeholderText());
    }
}

void PartList::paintPart(QPainter& painter, const FramePart& part, QRect place) const {
    place.setHeight(ems(listingRowHeight));
    painter.drawImage(QRect(place.bottomLeft(), pictureSize(part)), part.picture);
    const bool lit = isOnLine(part);
    painter.setPen(palette().placeholderText().color());
    painter.drawText(place, Qt::AlignVCenter, spanOf(part.lines));
    place.adjust(ems(lineNumbersWidth), 0, 0, 0);
    painter.setPen((lit ? palette().text() : palette().placeholderText()).color());
    painter.drawText(place, Qt::AlignVCenter, part.name);
    const QFontMetrics metrics = painter.fontMetrics();
    const int spare = place.width() - metrics.horizontalAdvance(part.name + ' ');
    painter.setPen((lit ? palette().link() : palette().placeholderText()).color());
    painter.drawText(place, Qt::AlignVCenter | Qt::AlignRight,
                     metrics.elidedText(part.detail, Qt::ElideLeft, spare));
}

void PartList::mousePressEvent(QMouseEvent* event) {
    const std::vector<QRect> all = places();
    const auto hit = std::ranges::find_if(all, [&](const QRect& place) {
        return (place & sheet()).contains(event->position().toPoint());
    });
    if (hit != all.end()) {
        chosen_->setFocus();
        chosen_->setValue(static_cast<int>(hit - all.begin()) + 1);
    }
}

void PartList::wheelEvent(QWheelEvent* event) {
    chosen_->step(-event->angleDelta().y() / QWheelEvent::DefaultDeltasPerStep);
}

} // namespace flagday::ui

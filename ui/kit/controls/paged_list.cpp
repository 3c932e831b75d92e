#include "ui/kit/controls/paged_list.h"

#include "ui/kit/controls/widgets.h"
#include "ui/kit/stage/control_tree.h"
#include "ui/kit/stage/surface.h"

#include <QGridLayout>

namespace flagday::ui {

namespace {

Surface* surfaceAround(const QWidget* widget) {
    QWidget* parent = widget->parentWidget();
    auto* surface = qobject_cast<Surface*>(parent);
    return surface != nullptr || parent == nullptr ? surface : surfaceAround(parent);
}

} // namespace

PagedList::PagedList(const QString& name, Size grid, Source source)
    : source_(std::move(source)), grid_(grid), mostColumns_(grid.width),
      pager_(new Stepper(tr("Page"), 1, 1)), cells_(new QGridLayout(this)) {
    setAccessibleName(name);
    cells_->setContentsMargins({});
    cells_->setSpacing(ems(.4));
    pager_->setWording(
        [this](int page) { return tr("Page %1 of %2").arg(page).arg(pager_->most()); });
    pager_->setMinimumWidth(ems(15));
    pager_->hide();
    connect(pager_, &Stepper::changed, this, &PagedList::reload);
}

QWidget* PagedList::turnTo(int index) {
    const int focused = focusedPlace();
    const QString focusedId = focused < 0 ? QString() : shown_[focused].id;
    Surface* surface = surfaceAround(this);
    const bool hadFocus = focused >= 0;
    const QString focusedName = hadFocus ? surface->currentControl()->objectName() : QString();

    count_ = source_.count();
    {
        const QSignalBlocker filledBelow(pager_);
        pager_->setRange(1, (count_ + grid_.area() - 1) / grid_.area());
        pager_->setValue(index / grid_.area() + 1);
    }
    pager_->setHidden(pager_->most() == 1);
    clearLayout(cells_);
    shown_ = source_.entries(first(), end());
    placeEntries();

    if (const auto same = std::ranges::find(shown_, focusedId, &Entry::id);
        hadFocus && same != shown_.end()) {
        QWidget* control =
            focusedName.isEmpty() ? nullptr : same->widget->findChild<QWidget*>(focusedName);
        control = control != nullptr && control->isEnabled() ? control : firstControl(same->widget);
        surface->focusOn(control != nullptr ? control : same->widget);
    }
    emit refilled();
    const int place = index - first();
    return place >= 0 && place < std::ssize(shown_) ? shown_[place].widget : nullptr;
}

void PagedList::setGrid(Size grid) {
    const int index = first() + std::max(focusedPlace(), 0);
    if (std::exchange(grid_, grid) != grid && cells_->count() > 0) {
        turnTo(index);
    }
}

void PagedList::fitColumns(double leastWidthInEms) {
    leastWidthInEms_ = leastWidthInEms;
    setSizePolicy(QSizePolicy::Ignored, sizePolicy().verticalPolicy());
}

void PagedList::resizeEvent(QResizeEvent* /*event*/) {
    if (leastWidthInEms_ > 0) {
        setGrid({std::clamp(width() / ems(leastWidthInEms_), 1, mostColumns_), grid_.height});
    }
}

int PagedList::focusedPlace() const {
    const Surface* surface = surfaceAround(this);
    const QWidget* control = surface != nullptr ? surface->currentControl() : nullptr;
    const auto entry = std::ranges::find_if(
        shown_, [control](const Entry& one) { return one.widget->isAncestorOf(control); });
    return entry == shown_.end() ? -1 : static_cast<int>(entry - shown_.begin());
}

void PagedList::placeEntries() {
    for (int column = 0; column < std::max(cells_->columnCount(), grid_.width); ++column) {
        cells_->setColumnStretch(column, column < grid_.width ? 1 : 0);
    }
    for (int row = 0; row < std::max(cells_->rowCount(), grid_.height); ++row) {
        cells_->setRowStretch(row, row < grid_.height ? 1 : 0);
    }
    setProperty(scanRowLength, grid_.width);
    for (int place = 0; place < std::ssize(shown_); ++place) {
        cells_->addWidget(shown_[place].widget, place / grid_.width, place % grid_.width);
        shown_[place].widget->show();
    }
    if (shown_.empty() && source_.emptyNote) {
        QWidget* note = source_.emptyNote();
        cells_->addWidget(note, 0, 0, grid_.height, grid_.width);
        note->show();
    }
}

} // namespace flagday::ui

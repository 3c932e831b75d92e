#include "ui/kit/pager.h"

namespace flagday::ui {

Pager::Pager(int perPage) : Stepper(tr("Page"), 1, 1), perPage_(perPage) {
    setWording([this](int page) { return tr("Page %1 of %2").arg(page).arg(pages()); });
    setMinimumWidth(ems(15));
    hide();
}

void Pager::setCount(int items) {
    items_ = items;
    const QSignalBlocker callerRefills(this);
    setRange(1, pages());
    setHidden(pages() == 1);
}

void Pager::turnTo(int item, int perPage) {
    perPage_ = perPage;
    setCount(items_);
    const QSignalBlocker callerRefills(this);
    setValue(item / perPage + 1);
}

} // namespace flagday::ui

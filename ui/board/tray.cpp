#include "ui/board/tray.h"

namespace flagday::ui {

Tray::Tray() : words_(makeColumn({}, .15)), buttons_(makeRow({})) {
    auto* box = new QBoxLayout(QBoxLayout::LeftToRight, this);
    box->setContentsMargins({});
    box->setSpacing(ems(.35));
    box->addLayout(words_, 1);
    box->addLayout(buttons_);
    buttons_->setSpacing(ems(.4));
}

void Tray::setShape(Shape shape) {
    static_cast<QBoxLayout*>(layout())->setDirection(
        shape == Shape::Wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

} // namespace flagday::ui

#include "ui/board/tray.h"

#include "ui/kit/controls/widgets.h"

namespace flagday::ui {

Tray::Tray()
    : message_(new QWidget), words_(makeColumn({}, .1)), buttons_(makeRow({nullptr, nullptr})) {
    QVBoxLayout* centred = makeColumn({nullptr, nullptr}, 0);
    centred->insertLayout(1, words_);
    message_->setLayout(centred);
    buttons_->setSpacing(ems(.4));
    setLayout(buttons_);
}

Tray::~Tray() {
    delete message_;
}

void Tray::insert(QWidget* control) {
    buttons_->insertWidget(buttons_->count() - 1, control);
}

} // namespace flagday::ui

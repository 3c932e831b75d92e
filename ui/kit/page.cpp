#include "ui/kit/page.h"

#include "ui/art/icons.h"
#include "ui/kit/widgets.h"

#include <QScrollArea>

namespace flagday::ui {

const CommandHandler* Page::handlerFor(const std::string& id) const {
    const auto found = handlers_.find(id);
    return found == handlers_.end() ? nullptr : &found->second;
}

void Page::offer(const std::string& id, CommandHandler handler) {
    handlers_[id] = std::move(handler);
}

QVBoxLayout* Page::layOutTitled(const QString& title, double widthInEms) {
    setWindowTitle(title);
    QPushButton* back = makeButton(
        tr("Back"), [this] { emit closeRequested(); }, icons::left);
    back->setObjectName("back");
    focusOn(back);

    auto* content = new QWidget;
    auto* body = new QVBoxLayout(content);
    body->setContentsMargins({});
    body->setSpacing(ems(.7));

    auto* column = new QWidget;
    column->setMaximumWidth(ems(widthInEms));
    auto* rows = new QVBoxLayout(column);
    rows->setContentsMargins({});
    rows->setSpacing(ems(.8));
    heading_ = makeRow({back, makeLabel(title, TextStyle::Title), nullptr});
    heading_->insertSpacing(1, ems(.5));
    rows->addLayout(heading_);
    rows->addWidget(scrolling(content), 1);

    auto* centred = new QHBoxLayout(this);
    centred->setContentsMargins(ems(1), ems(.8), ems(1), ems(.8));
    centred->addWidget(column);
    return body;
}

} // namespace flagday::ui

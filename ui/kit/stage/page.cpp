#include "ui/kit/stage/page.h"

#include "ui/art/icons.h"
#include "ui/kit/controls/widgets.h"

#include <QScrollArea>

namespace flagday::ui {

const CommandHandler* Page::handlerFor(const std::string& id) const {
    const auto found = handlers_.find(id);
    return found == handlers_.end() ? nullptr : &found->second;
}

void Page::offer(const std::string& id, CommandHandler handler) {
    handlers_[id] = std::move(handler);
}

QVBoxLayout* Page::layOutTitled(const QString& title) {
    setWindowTitle(title);
    QPushButton* back = makeButton(
        tr("Back"), [this] { emit closeRequested(); }, icons::left);
    back->setObjectName("back");
    focusOn(back);
    heading_ = makeRow({back, makeParagraph(title, TextStyle::Title), nullptr});

    auto* content = new QWidget;
    QVBoxLayout* body = makeColumn({}, .7);
    content->setLayout(body);
    QVBoxLayout* rows = makeColumn({}, .7);
    rows->setContentsMargins(ems(1), ems(.6), ems(1), ems(.7));
    rows->addLayout(heading_);
    rows->addWidget(scrolling(content), 1);
    setLayout(rows);
    return body;
}

} // namespace flagday::ui

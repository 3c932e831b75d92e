#include "ui/kit/stage/prompt.h"
#include "ui/kit/controls/stepper.h"

#include <QPainter>
#include <QScrollArea>

namespace flagday::ui {

Prompt::Prompt(const QString& title, const QString& text, double widthInEms)
    : answers_(makeRow({nullptr})) {
    setWindowTitle(title);
    setAccessibleName(title);
    setAccessibleDescription(text);

    auto* content = new QWidget;
    body_ = new QVBoxLayout(content);
    body_->setContentsMargins({});
    body_->setSpacing(ems(.5));
    if (!text.isEmpty()) {
        body_->addWidget(makeParagraph(text));
    }

    auto* sheet = styled(new Card, "sheet");
    sheet->setMaximumWidth(ems(widthInEms));
    sheet->body()->setSpacing(ems(.8));
    sheet->body()->addWidget(makeParagraph(title, TextStyle::Heading));
    sheet->body()->addWidget(scrolling(content));
    sheet->body()->addLayout(answers_);

    auto* across = new QHBoxLayout;
    across->addStretch();
    across->addWidget(sheet, 1);
    across->addStretch();
    auto* down = new QVBoxLayout(this);
    down->addStretch(1);
    down->addLayout(across);
    down->addStretch(1);
}

QPushButton* Prompt::addAnswer(const QString& text, std::function<void()> then) {
    return addAnswerIf(
        text, [] { return true; }, std::move(then));
}

QPushButton* Prompt::addAnswerIf(const QString& text, std::function<bool()> accepts,
                                 std::function<void()> then) {
    QPushButton* button =
        makeButton(text, [this, accepts = std::move(accepts), then = std::move(then)] {
            if (!accepts()) {
                return;
            }
            emit closeRequested();
            if (then) {
                then();
            }
        });
    if (answers_->count() == 1) {
        focusOn(styled(button, "primary"));
    }
    answers_->addWidget(button);
    // The answers stand outside the scrolling part, and in one line if the window allows.
    QWidget* sheet = answers_->parentWidget();
    sheet->setMaximumWidth(
        std::max(sheet->maximumWidth(), answers_->sizeHint().width() + ems(2.5)));
    return button;
}

void Prompt::handle(const Action& action) {
    // After typing a number, Return means the first answer.
    if (action == Action(Act{Verb::Use}) && qobject_cast<Stepper*>(focusWidget()) != nullptr &&
        answers_->count() > 1) {
        emit controlChosen(answers_->itemAt(1)->widget());
    } else {
        Surface::handle(action);
    }
}

void Prompt::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), QColor(0, 0, 0, 170));
}

} // namespace flagday::ui

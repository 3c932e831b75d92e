#include "ui/kit/stage/note_prompt.h"

#include "core/formats/labels.h"
#include "core/formats/limits.h"
#include "ui/kit/controls/note_box.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/stage/screen_keyboard.h"
#include "ui/kit/stage/stage.h"

#include <QLineEdit>

namespace flagday::ui {

NotePrompt::NotePrompt(Stage& stage, const QString& title, const QString& text, const QString& note,
                       const std::function<void(const QString&)>& keep)
    : Prompt(title, text, 36) {
    setObjectName("writeNote");
    auto* box = new NoteBox(note);
    box->setAccessibleName(tr("Note"));
    QLabel* count = makeParagraph({}, TextStyle::Quiet);
    const auto showCount = [box, count] {
        count->setText(tr("%1 of %2 characters").arg(box->length()).arg(formats::maxNoteLength));
    };
    showCount();
    connect(box, &NoteBox::textChanged, this, [=] {
        showCount();
        keep(formats::cleanNote(box->toPlainText().toStdString()));
    });

    // The on-screen keyboard fills in a line edit, so one that is never shown stands for the box.
    auto* typed = new QLineEdit(this);
    typed->hide();
    typed->setAccessibleName(box->accessibleName());
    typed->setMaxLength(formats::maxNoteLength);
    connect(typed, &QLineEdit::textEdited, box, &NoteBox::replaceText);
    QPushButton* keyboard = makeButton(tr("On-screen keyboard"), [&stage, box, typed] {
        typed->setText(box->toPlainText());
        stage.ask(new ScreenKeyboard(typed, stage.device() == Device::Switch));
    });
    QPushButton* paragraph = makeButton(tr("New paragraph"), [box] {
        box->replaceText(box->toPlainText().trimmed() + "\n\n");
        box->setFocus();
    });

    QHBoxLayout* row = makeRow({count, keyboard, paragraph});
    row->setStretch(0, 1);
    body()->addWidget(box);
    body()->addLayout(row);
    connect(box, &NoteBox::finished, addAnswer(tr("Done")), &QPushButton::click);
    addAnswer(Prompt::tr("Cancel"), [keep, note] { keep(note); });
    focusOn(box);
}

} // namespace flagday::ui

#include "ui/kit/controls/note_box.h"

#include "core/formats/limits.h"
#include "ui/kit/controls/widgets.h"

#include <QKeyEvent>
#include <QMimeData>

namespace flagday::ui {

NoteBox::NoteBox(const QString& text) {
    setTabChangesFocus(true);
    setFixedHeight(ems(9));
    replaceText(text);
    connect(this, &QPlainTextEdit::textChanged, this, &NoteBox::dropExcess);
}

void NoteBox::replaceText(const QString& text) {
    if (text != toPlainText()) {
        setPlainText(text);
        moveCursor(QTextCursor::End);
    }
}

int NoteBox::length() const {
    return static_cast<int>(toPlainText().toUcs4().size());
}

void NoteBox::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && event->modifiers().testFlag(Qt::ControlModifier)) {
        emit finished();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void NoteBox::insertFromMimeData(const QMimeData* source) {
    insertPlainText(source->text().left(qsizetype{4} * formats::maxNoteLength));
}

/// What was just entered gives way, and not the end of what was there.
void NoteBox::dropExcess() {
    if (int excess = length() - formats::maxNoteLength; excess > 0) {
        QTextCursor cursor = textCursor();
        cursor.joinPreviousEditBlock();
        for (; excess > 0; --excess) {
            cursor.atStart() ? cursor.deleteChar() : cursor.deletePreviousChar();
        }
        cursor.endEditBlock();
    }
}

} // namespace flagday::ui

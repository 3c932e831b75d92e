#pragma once

#include <QPlainTextEdit>

namespace flagday::ui {

/// A text box of several lines that takes no more than a note can hold.
class NoteBox : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit NoteBox(const QString& text);

    /// Changes the text as typing would, and leaves the cursor at its end.
    void replaceText(const QString& text);
    /// In Unicode code points.
    int length() const;

signals:
    /// Ctrl+Return was pressed, since Return alone begins a line.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void dropExcess();
};

} // namespace flagday::ui

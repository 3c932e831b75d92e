#pragma once

#include "ui/editor/design.h"

class QLineEdit;

namespace flagday::ui {

/// The author that was last typed, which each new board gets.

/// The top of the editor: the way out, the title and the author, and what to do with the board.
class NameBar : public QWidget {
    Q_OBJECT

public:
    NameBar(Context& context, Design& design);

signals:
    void typingDone();

private:
    QLineEdit* makeField(const QString& name, std::string edit::Draft::*label);
    void showDesign();

    Design& design_;
    QLineEdit* title_;
    QLineEdit* author_;
};

} // namespace flagday::ui

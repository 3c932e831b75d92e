#pragma once

#include "ui/kit/controls/widgets.h"
#include <QLabel>

namespace flagday::ui {

/// A puzzle's note. Its size is the page's to set, so a long note scrolls.
class NoteCard : public Card {
public:
    NoteCard();

    QString text() const { return text_->text(); }
    void setText(const QString& text) { text_->setText(text); }
    /// The height at which a card of this width needs no scrolling.
    int fittingHeight(int width) const;

private:
    QLabel* text_;
};

} // namespace flagday::ui

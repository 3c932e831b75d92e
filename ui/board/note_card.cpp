#include "ui/board/note_card.h"

#include <QScrollArea>

namespace flagday::ui {

NoteCard::NoteCard() : text_(makeParagraph({}, TextStyle::Strong)) {
    text_->setObjectName("note");
    text_->setAlignment(Qt::AlignTop);
    auto* area = new QScrollArea;
    area->setWidget(text_);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    area->viewport()->setAutoFillBackground(false);
    text_->setAutoFillBackground(false);
    body()->setContentsMargins(ems(.7), ems(.4), ems(.5), ems(.4));
    body()->addWidget(area);
}

int NoteCard::fittingHeight(int width) const {
    text_->ensurePolished();
    // With room to spare for the margins and a scroll bar.
    return text_->heightForWidth(width - ems(2.5)) + ems(1.4);
}

} // namespace flagday::ui

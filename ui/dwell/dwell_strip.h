#pragma once

#include "ui/kit/context.h"

#include <QAbstractScrollArea>

namespace flagday::ui {

/// Large buttons under the page: the rest, what the page offers besides its controls, scrolling,
/// and the menu.
class DwellStrip : public QWidget {
    Q_OBJECT

public:
    explicit DwellStrip(Context& context);

    void offer(const std::vector<Choice>& stops);
    /// Scrolling acts on what the pointer was last over.
    void notePointerOver(QWidget* widget);
    /// While the player rests, it is all that can be chosen.
    QPushButton* restButton() const { return rest_; }

private:
    QAbstractScrollArea* scrolled() const;
    void scroll(Direction direction);

    Stage& stage_;
    QPushButton* rest_;
    QHBoxLayout* offers_ = new QHBoxLayout;
    std::vector<Choice> offered_;
    QList<QPushButton*> arrows_;
    QPushButton* menu_;
    QPointer<QAbstractScrollArea> pointedArea_;
};

} // namespace flagday::ui

#include "ui/kit/controls/picture_button.h"

#include <QBoxLayout>
#include <QLabel>

namespace flagday::ui {

PictureButton::PictureButton(const QString& caption, TextStyle style,
                             const std::function<void()>& pressed)
    : picture_(new PixelView({4, 4}, {})) {
    styled(this, "tile")->setAccessibleName(caption);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    QLabel* label = makeCentred(caption, style);
    QVBoxLayout* column = makeColumn({picture_, label}, .4);
    column->setStretch(0, 1);
    column->setContentsMargins(ems(.7), ems(.7), ems(.7), ems(.7));
    setLayout(column);
    for (QWidget* part : QWidgetList{picture_, label}) {
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    connect(this, &QPushButton::clicked, this, pressed);
}

QSize PictureButton::sizeHint() const {
    return layout()->sizeHint();
}

QSize PictureButton::minimumSizeHint() const {
    return layout()->minimumSize();
}

} // namespace flagday::ui

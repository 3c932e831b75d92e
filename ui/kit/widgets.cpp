#include "ui/kit/widgets.h"

#include "ui/art/icons.h"

#include <QApplication>

namespace flagday::ui {
namespace {

constexpr QSize buttonIconSize{20, 20};

} // namespace

QLabel* makeLabel(const QString& text, TextStyle style) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (style == TextStyle::Quiet || style == TextStyle::Warning) {
        styled(label, style == TextStyle::Quiet ? "quiet" : "warning");
    } else if (style != TextStyle::Body) {
        constexpr std::array counter{1.0, 1.3, 1.7};
        QFont font = label->font();
        font.setBold(true);
        font.setPointSizeF(font.pointSizeF() *
                           counter[static_cast<int>(style) - static_cast<int>(TextStyle::Strong)]);
        label->setFont(font);
    }
    return label;
}

QLabel* makeParagraph(const QString& text, TextStyle style) {
    QLabel* label = makeLabel(text, style);
    label->setWordWrap(true);
    return label;
}

ElidedLabel::ElidedLabel(const QString& text) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setFullText(text);
}

void ElidedLabel::setFullText(const QString& text) {
    fullText_ = text;
    setAccessibleName(text);
    setText(fontMetrics().elidedText(text, mode_, contentsRect().width()));
}

void ElidedLabel::resizeEvent(QResizeEvent* /*event*/) {
    setFullText(fullText_);
}

QPushButton* makeButton(const QString& text, std::function<void()> pressed, Sprite icon) {
    const QString gap = icon && !text.isEmpty() ? " " : "";
    auto* button = new QPushButton(icons::icon(icon), gap + QString(text).replace("&", "&&"));
    button->setAccessibleName(text);
    button->setIconSize(buttonIconSize);
    if (pressed) {
        QObject::connect(button, &QPushButton::clicked, button, std::move(pressed));
    }
    return button;
}

QPushButton* makeIconButton(Sprite icon, const QString& name, std::function<void()> pressed) {
    QPushButton* button = styled(makeButton({}, std::move(pressed), icon), "icon");
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

QPushButton* makeToggle(const QString& text, bool on, std::function<void(bool)> toggled) {
    QPushButton* button = styled(makeButton(text, {}, icons::unchecked), "toggle");
    button->setIcon(icons::icon(icons::unchecked, icons::checked));
    button->setCheckable(true);
    button->setChecked(on);
    QObject::connect(button, &QPushButton::clicked, button, std::move(toggled));
    return button;
}

QWidget* makeTabs(const QStringList& names, int current, const std::function<void(int)>& chosen,
                  QBoxLayout::Direction direction) {
    auto* tabs = new QWidget;
    auto* layout = new QBoxLayout(direction, tabs);
    layout->setContentsMargins({});
    for (int index = 0; index < names.size(); ++index) {
        // Not auto-exclusive: Qt would then let Tab and the arrow keys reach only the checked one.
        QPushButton* tab = makeButton(names[index], [=] {
            for (int other = 0; other < layout->count(); ++other) {
                static_cast<QPushButton*>(layout->itemAt(other)->widget())
                    ->setChecked(other == index);
            }
            chosen(index);
        });
        tab->setCheckable(true);
        tab->setChecked(index == current);
        layout->addWidget(tab);
    }
    return tabs;
}

Card::Card(const QString& name) {
    styled(this, "card")->setAccessibleName(name);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(ems(1), ems(.8), ems(1), ems(.8));
    column->setSpacing(ems(.45));
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    row->setSpacing(ems(.55));
    for (QWidget* widget : widgets) {
        if (widget != nullptr) {
            row->addWidget(widget);
        } else {
            row->addStretch();
        }
    }
    return row;
}

QHBoxLayout* makeLabelled(const QString& name, QWidget* control) {
    QHBoxLayout* row = makeRow({makeParagraph(name), control});
    row->setStretch(0, 4);
    row->setStretch(1, 5);
    return row;
}

void clearLayout(QLayout* layout) {
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout() != nullptr) {
            clearLayout(item->layout());
        }
        delete item;
    }
}

int ems(double count) {
    return qRound(count * QFontMetricsF(QApplication::font()).height());
}

} // namespace flagday::ui

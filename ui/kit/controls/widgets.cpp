#include "ui/kit/controls/widgets.h"

#include "ui/art/icons.h"
#include "ui/kit/controls/flowing_row.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/kit/controls/theme.h"
#include "ui/kit/controls/wrapping_button.h"

#include <QAccessible>
#include <QApplication>
#include <QEvent>

namespace flagday::ui {
namespace {

/// Asks for the width of its words in one line, up to a length that is easy to read. Qt's own asks
/// for a shape that pleases it, and would wrap where there is room.
class Paragraph final : public QLabel {
public:
    Paragraph() { setWordWrap(true); }

    QSize sizeHint() const override {
        ensurePolished();
        const int frame = width() - contentsRect().width();
        const int words = fontMetrics().size(0, text()).width() + frame + 1;
        const int wanted = std::max(std::min(words, ems(34)), minimumSizeHint().width());
        return {wanted, heightForWidth(wanted)};
    }
};

QLabel* worded(QLabel* label, const QString& text, TextStyle style) {
    constexpr std::array looks{"", "quiet", "warning", "strong", "heading", "title", "large"};
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return styled(label, looks.at(static_cast<std::size_t>(style)));
}

} // namespace

QLabel* makeLabel(const QString& text, TextStyle style) {
    return worded(new QLabel, text, style);
}

QLabel* makeParagraph(const QString& text, TextStyle style) {
    return worded(new Paragraph, text, style);
}

QLabel* makeCentred(const QString& text, TextStyle style) {
    QLabel* label = makeParagraph(text, style);
    label->setAlignment(Qt::AlignCenter);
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
    const auto elided = [this](const QString& line) {
        return fontMetrics().elidedText(line, mode_, contentsRect().width());
    };
    qsizetype cut = twoLines_ && elided(text) != text ? text.lastIndexOf(' ') : -1;
    while (cut > 0 && elided(text.first(cut)) != text.first(cut)) {
        cut = text.lastIndexOf(' ', cut - 1);
    }
    setText(cut > 0 ? text.first(cut) + '\n' + elided(text.sliced(cut + 1)) : elided(text));
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        setFullText(fullText_);
    }
    return QLabel::event(event);
}

QPushButton* makeButton(const QString& text, std::function<void()> pressed, Sprite icon) {
    const QString gap = icon && !text.isEmpty() ? " " : "";
    auto* button = new WrappingButton(icons::icon(icon), gap + QString(text).replace("&", "&&"));
    button->setAccessibleName(text);
    button->setIconSize(iconSize());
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

void makeOption(QPushButton* button, Option kind) {
    button->setCheckable(true);
    button->setProperty(optionKind, static_cast<int>(kind));
    if (QAccessible::isActive()) {
        // Qt has already described it as a plain button.
        QAccessible::deleteAccessibleInterface(
            QAccessible::uniqueId(QAccessible::queryAccessibleInterface(button)));
    }
}

QWidget* makeTabs(const QStringList& names, int current, const std::function<void(int)>& chosen,
                  QBoxLayout::Direction direction) {
    auto* tabs = new QWidget;
    QBoxLayout* layout = direction == QBoxLayout::LeftToRight
                             ? static_cast<QBoxLayout*>(makeRow({}))
                             : makeColumn({}, .35);
    tabs->setLayout(layout);
    layout->setContentsMargins({});
    for (int index = 0; index < names.size(); ++index) {
        // Not auto-exclusive: Qt would then let Tab and the arrow keys reach only the checked one.
        QPushButton* tab = makeButton(names[index], [=] {
            checkTab(*tabs, index);
            chosen(index);
        });
        makeOption(tab, Option::Tab);
        tab->setChecked(index == current);
        layout->addWidget(tab);
    }
    return tabs;
}

void checkTab(QWidget& tabs, int index) {
    for (int place = 0; QPushButton * tab : tabs.findChildren<QPushButton*>()) {
        tab->setChecked(place++ == index);
    }
}

QWidget* makeEmptyNote(const QString& text, Sprite icon, QPushButton* button) {
    auto* sign = new PixelView({4, 4}, [icon](QSize room) {
        return paintSprite(icon, {QPalette().placeholderText().color()},
                           std::max(room.height() / 10, 1));
    });
    auto* card = new Card;
    card->body()->addStretch(1);
    card->body()->addWidget(sign);
    card->body()->addWidget(makeCentred(text, TextStyle::Quiet));
    if (button != nullptr) {
        card->body()->addLayout(makeRow({nullptr, styled(button, "primary"), nullptr}));
    }
    card->body()->addStretch(1);
    return card;
}

Card::Card(const QString& name) {
    styled(this, "card")->setAccessibleName(name);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(ems(1), ems(.8), ems(1), ems(.8));
    column->setSpacing(ems(.45));
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets) {
    auto* row = new FlowingRow;
    row->setContentsMargins({});
    row->setSpacing(ems(.55));
    for (QWidget* widget : widgets) {
        widget != nullptr ? row->addWidget(widget) : row->addStretch();
    }
    return row;
}

QHBoxLayout* makeGrid(double leastCellWidthInEms) {
    auto* grid = new FlowingRow(leastCellWidthInEms);
    grid->setContentsMargins({});
    grid->setSpacing(ems(.7));
    return grid;
}

QVBoxLayout* makeColumn(std::initializer_list<QWidget*> widgets, double spacingInEms) {
    auto* column = new QVBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(ems(spacingInEms));
    for (QWidget* widget : widgets) {
        widget != nullptr ? column->addWidget(widget) : column->addStretch();
    }
    return column;
}

QHBoxLayout* makeLabelled(const QString& name, QWidget* control) {
    QHBoxLayout* row = makeRow({makeParagraph(name), control});
    row->setStretch(0, 4);
    row->setStretch(1, 5);
    return row;
}

QStringList wordsIn(const QLayout* layout) {
    QStringList lines;
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        const QWidget* widget = item->widget();
        if (const auto* label = qobject_cast<const QLabel*>(widget)) {
            lines << label->text();
        } else if (qobject_cast<const QFrame*>(widget) != nullptr &&
                   !widget->accessibleName().isEmpty()) {
            lines << widget->accessibleName();
        } else {
            lines << wordsIn(widget != nullptr ? widget->layout() : item->layout());
        }
    }
    return lines;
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
    return qRound(count * emOf(QApplication::font()));
}

QSize iconSize() {
    // An icon grows in whole pixels of its own ten.
    const int side = std::max(qRound(ems(1.3) / 10.), 2) * 10;
    return {side, side};
}

void setIconSide(QPushButton* button, double inEms) {
    button->setProperty(iconSideInEms, inEms);
    button->setIconSize({ems(inEms), ems(inEms)});
}

} // namespace flagday::ui

#pragma once

#include "ui/art/sprite.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include <functional>

/// The parts that pages are built from. Mouse, keys, stick and switch can all work a page that
/// uses only buttons, steppers and line edits.
namespace flagday::ui {

enum class TextStyle : std::uint8_t { Body, Quiet, Warning, Strong, Heading, Title, Large };

/// Always plain text, so that a player's words are never read as markup.
QLabel* makeLabel(const QString& text, TextStyle style = TextStyle::Body);
QLabel* makeParagraph(const QString& text, TextStyle style = TextStyle::Body);

QLabel* makeCentred(const QString& text, TextStyle style = TextStyle::Body);

/// A line or two that give way with an ellipsis, for text whose length the player decides.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {});

    void setFullText(const QString& text);
    void setElideMode(Qt::TextElideMode mode) { mode_ = mode; }
    void allowTwoLines() { twoLines_ = true; }

protected:
    bool event(QEvent* event) override;

private:
    QString fullText_;
    Qt::TextElideMode mode_ = Qt::ElideRight;
    bool twoLines_ = false;
};

QPushButton* makeButton(const QString& text, std::function<void()> pressed, Sprite icon = {});
/// `name` is its tool tip and what is spoken.
QPushButton* makeIconButton(Sprite icon, const QString& name, std::function<void()> pressed);
QPushButton* makeToggle(const QString& text, bool on, std::function<void(bool)> toggled);

enum class Option : std::uint8_t { Tab = 1, Pick };
inline constexpr const char* optionKind = "optionKind";
/// Makes a button one of a few, of which one is checked.
void makeOption(QPushButton* button, Option kind);
/// A row of buttons of which one is checked.
QWidget* makeTabs(const QStringList& names, int current, const std::function<void(int)>& chosen,
                  QBoxLayout::Direction direction = QBoxLayout::LeftToRight);
/// Checks one of the buttons that `makeTabs` made, without choosing it.
void checkTab(QWidget& tabs, int index);

/// Gives a widget one of the looks in resources/theme.qss.
template <class Widget> Widget* styled(Widget* widget, const char* look) {
    widget->setProperty("look", look);
    return widget;
}

/// Stands in the middle of a list that has nothing in it yet, with the button that fills it.
QWidget* makeEmptyNote(const QString& text, Sprite icon, QPushButton* button = nullptr);

/// A panel with a vertical layout. With a name, its controls form a group of the scan.
class Card : public QFrame {
public:
    explicit Card(const QString& name = {});

    QVBoxLayout* body() const { return static_cast<QVBoxLayout*>(layout()); }
};

/// A layout of these widgets from left to right, in more lines if need be. A null one stretches.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets);
/// A layout that shares all its room among equal cells, in as many columns as fit.
QHBoxLayout* makeGrid(double leastCellWidthInEms);
QVBoxLayout* makeColumn(std::initializer_list<QWidget*> widgets, double spacingInEms);

/// A control with its name at the left, lined up with others of its kind.
QHBoxLayout* makeLabelled(const QString& name, QWidget* control);

/// What a layout says, a line for each label or named card, for those who do not see it.
QStringList wordsIn(const QLayout* layout);
/// Removes everything from a layout. Safe from within the handler of one of its buttons.
void clearLayout(QLayout* layout);

/// A length that follows the size of the text.
int ems(double count);
QSize iconSize();
/// The property of a button whose icon is not of the usual size.
inline constexpr const char* iconSideInEms = "iconSideInEms";
void setIconSide(QPushButton* button, double inEms);

} // namespace flagday::ui

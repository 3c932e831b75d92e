#pragma once

#include "core/input/choice.h"

#include <QWidget>

/// Reads a page's choices off its layouts, so that no control can be left out of the scan.
namespace flagday::ui {

/// A leaf for each enabled, visible button and line edit under `root`, in layout order.
/// A container with an accessible name makes a group, and long runs are split into groups.
std::vector<Choice> controlChoices(QWidget* root);

/// The same for one control or container.
std::vector<Choice> choicesOf(QWidget* widget);
/// The property of a named container whose controls stand in rows of this length, which the scan
/// then follows.
inline constexpr const char* scanRowLength = "scanRowLength";

/// Marks a button that is likely to be chosen again, so that the scan's frame stays on it.
void repeatInScan(QWidget* button, bool repeats = true);
/// The same for two buttons that undo each other. They stand together in the scan, and after one
/// of them the other comes next.
void makeOpposites(QWidget* one, QWidget* other);
bool repeatsInScan(const QWidget* button);
/// The id of a button's opposite, or 0.
int oppositeOf(const QWidget* button);

/// The number by which choices name a widget. It lasts as long as the widget.
int controlId(QWidget* widget);
QWidget* findControl(QWidget* root, int id);

Choice actionChoice(const QString& name, Action action, QWidget* lit = nullptr);

/// The control that a push in this direction leads to from `from`, or null at the edge.
QWidget* controlBeyond(QWidget* root, QWidget* from, Direction direction);
QWidget* firstControl(QWidget* root);

/// Scrolls whatever holds the widget until it is in sight.
void bringIntoView(QWidget* widget);

} // namespace flagday::ui

#include "ui/kit/stage/control_tree.h"

#include "ui/kit/controls/stepper.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QLayout>
#include <QLineEdit>
#include <QScrollArea>

#include <map>
#include <set>

namespace flagday::ui {
namespace {

constexpr const char* idProperty = "controlId";
/// A repeating button has this, with the id of its opposite or 0.
constexpr const char* oppositeProperty = "oppositeControl";
constexpr std::size_t longestRun = 8;

struct ControlTree {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::ControlTree)
};

void collect(QWidget* widget, std::vector<Choice>& choices);

void collect(QLayout* layout, std::vector<Choice>& choices) {
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        if (item->widget() != nullptr) {
            collect(item->widget(), choices);
        } else {
            collect(item->layout(), choices);
        }
    }
}

/// Moves each button's opposite to just after it, and returns the ids of those that follow so.
std::set<int> joinOpposites(QWidget* root, std::vector<Choice>& run) {
    std::map<int, int> opposites;
    for (QWidget* button : root->findChildren<QAbstractButton*>()) {
        if (const int opposite = oppositeOf(button); opposite != 0) {
            opposites[controlId(button)] = opposite;
        }
    }
    const auto idOf = [](const Choice& choice) { return choice.controls.front(); };
    std::set<int> followers;
    for (auto one = run.begin(); one != run.end(); ++one) {
        const auto other = std::ranges::find(one + 1, run.end(), opposites[idOf(*one)], idOf);
        if (other != run.end()) {
            followers.insert(idOf(*other));
            std::rotate(one + 1, other, other + 1);
        }
    }
    return followers;
}

/// Splits n choices into about the square root of n groups, which makes the scan shortest.
std::vector<Choice> splitRun(QWidget* root, std::vector<Choice> run, std::size_t rowLength = 0) {
    const std::set<int> followers = joinOpposites(root, run);
    // A pair counts once, because the scan stays on it and would have to leave a group to move on.
    if (run.size() - followers.size() <= longestRun) {
        return run;
    }
    const auto perGroup =
        rowLength > 1 ? rowLength : static_cast<std::size_t>(std::ceil(std::sqrt(run.size())));
    std::vector<Choice> groups;
    for (Choice& choice : run) {
        if (groups.empty() || (groups.back().children.size() >= perGroup &&
                               !followers.contains(choice.controls.front()))) {
            groups.emplace_back();
        }
        Choice& group = groups.back();
        group.controls.insert(group.controls.end(), choice.controls.begin(), choice.controls.end());
        group.children.push_back(std::move(choice));
        group.name = ControlTree::tr("From “%1” to “%2”")
                         .arg(QString::fromStdString(group.children.front().name),
                              QString::fromStdString(group.children.back().name))
                         .toStdString();
    }
    if (groups.back().children.size() == 1) {
        groups.back() = Choice(groups.back().children.front());
    }
    return groups;
}

QString spokenName(const QWidget* control) {
    const auto* button = qobject_cast<const QAbstractButton*>(control);
    if (button == nullptr || !button->isCheckable()) {
        return control->accessibleName();
    }
    return (button->isChecked() ? ControlTree::tr("%1, on") : ControlTree::tr("%1, off"))
        .arg(control->accessibleName());
}

void collect(QWidget* widget, std::vector<Choice>& choices) {
    // A widget just added to a layout counts as hidden until the next event, unless told to be.
    const bool hidden = widget->isHidden() && widget->testAttribute(Qt::WA_WState_ExplicitShowHide);
    if (hidden || !widget->isEnabled()) {
        return;
    }
    if (qobject_cast<QAbstractButton*>(widget) != nullptr ||
        qobject_cast<QLineEdit*>(widget) != nullptr) {
        choices.push_back(actionChoice(spokenName(widget), Press{controlId(widget)}, widget));
        return;
    }
    if (const auto* area = qobject_cast<QScrollArea*>(widget)) {
        // A list has no widget while it is being filled again.
        if (area->widget() != nullptr) {
            collect(area->widget(), choices);
        }
        return;
    }
    std::vector<Choice> inner;
    collect(widget->layout(), inner);
    if (inner.size() < 2 || widget->accessibleName().isEmpty()) {
        std::ranges::move(inner, std::back_inserter(choices));
        return;
    }
    choices.push_back(
        {.name = widget->accessibleName().toStdString(),
         .controls = {controlId(widget)},
         .children = splitRun(widget, std::move(inner), widget->property(scanRowLength).toUInt())});
}

bool takesFocus(const QWidget* widget, const QWidget* root) {
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->isEnabled() &&
           widget->isVisibleTo(root);
}

/// Turns a rectangle so that `direction` becomes rightwards.
QRect facingRight(const QRect& rect, Direction direction) {
    const bool upright = direction == Direction::Up || direction == Direction::Down;
    QRect turned = upright ? QRect(rect.y(), rect.x(), rect.height(), rect.width()) : rect;
    if (direction == Direction::Up || direction == Direction::Left) {
        turned.moveLeft(-turned.right());
    }
    return turned;
}

/// Left and right change a stepper's value, so up and down lead first to what shares its row.
QWidget* besideStepper(QWidget* from, Direction direction) {
    const bool upright = direction == Direction::Up || direction == Direction::Down;
    if (!upright || qobject_cast<Stepper*>(from) == nullptr) {
        return nullptr;
    }
    QWidget* next = controlBeyond(from->parentWidget(), from,
                                  direction == Direction::Up ? Direction::Left : Direction::Right);
    const bool sharesRow = next != nullptr && next->parentWidget() == from->parentWidget() &&
                           std::abs(next->geometry().center().y() - from->geometry().center().y()) <
                               from->height() / 2;
    return sharesRow ? next : nullptr;
}

} // namespace

std::vector<Choice> controlChoices(QWidget* root) {
    std::vector<Choice> choices;
    collect(root->layout(), choices);
    return splitRun(root, std::move(choices));
}

std::vector<Choice> choicesOf(QWidget* widget) {
    std::vector<Choice> choices;
    collect(widget, choices);
    return choices;
}

void repeatInScan(QWidget* button, bool repeats) {
    button->setProperty(oppositeProperty, repeats ? QVariant(0) : QVariant());
}

void makeOpposites(QWidget* one, QWidget* other) {
    one->setProperty(oppositeProperty, controlId(other));
    other->setProperty(oppositeProperty, controlId(one));
}

bool repeatsInScan(const QWidget* button) {
    return button->property(oppositeProperty).isValid();
}

int oppositeOf(const QWidget* button) {
    return button->property(oppositeProperty).toInt();
}

int controlId(QWidget* widget) {
    static int lastId = 0;
    if (!widget->property(idProperty).isValid()) {
        widget->setProperty(idProperty, ++lastId);
    }
    return widget->property(idProperty).toInt();
}

QWidget* findControl(QWidget* root, int id) {
    for (QWidget* widget : root->findChildren<QWidget*>()) {
        if (widget->property(idProperty) == id) {
            return widget;
        }
    }
    return nullptr;
}

Choice actionChoice(const QString& name, Action action, QWidget* lit) {
    Choice choice{Choice::Kind::Control, name.toStdString(), std::move(action)};
    if (lit != nullptr) {
        choice.controls.push_back(controlId(lit));
    }
    return choice;
}

QWidget* controlBeyond(QWidget* root, QWidget* from, Direction direction) {
    if (QWidget* beside = besideStepper(from, direction)) {
        return beside;
    }
    const auto placeOf = [&](const QWidget* widget) {
        return facingRight({widget->mapTo(root, QPoint()), widget->size()}, direction);
    };
    const QRect origin = placeOf(from);
    QWidget* nearest = nullptr;
    int nearestCost = std::numeric_limits<int>::max();
    for (QWidget* widget : root->findChildren<QWidget*>()) {
        const QRect place = placeOf(widget);
        if (!takesFocus(widget, root) || place.left() <= origin.right()) {
            continue;
        }
        // Straying to the side costs more than going far, so rows and columns are followed.
        const int aside =
            std::max({place.top() - origin.bottom(), origin.top() - place.bottom(), 0});
        const int offCentre = std::abs(place.center().y() - origin.center().y());
        const int cost = place.left() - origin.right() + 3 * aside + offCentre / 20;
        if (cost < nearestCost) {
            nearest = widget;
            nearestCost = cost;
        }
    }
    return nearest;
}

QWidget* firstControl(QWidget* root) {
    const QList<QWidget*> widgets = root->findChildren<QWidget*>();
    const auto found =
        std::ranges::find_if(widgets, [&](QWidget* widget) { return takesFocus(widget, root); });
    return found == widgets.end() ? nullptr : *found;
}

void bringIntoView(QWidget* widget) {
    for (QWidget* holder = widget; holder != nullptr; holder = holder->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(holder)) {
            area->ensureWidgetVisible(widget);
        }
    }
}

} // namespace flagday::ui

#pragma once

#include "core/base/millis.h"
#include "core/input/choice.h"

#include <QPointer>
#include <QWidget>

class QScrollArea;

namespace flagday::ui {

/// The property of a picture that a low surface does without.
inline constexpr const char* ornament = "ornament";

/// A page or a prompt: something that takes actions and offers choices. As it stands, it lets
/// a stick move among its controls and press them.
class Surface : public QWidget {
    Q_OBJECT

public:
    virtual void handle(const Action& action);
    virtual std::vector<Choice> choices();
    /// A hold of the stick's button for this long opens the menu.
    virtual Millis holdForMenu() const { return Millis(1500); }

    /// Puts the keyboard focus where it last was, or where it should start.
    void takeFocus();

signals:
    void closeRequested();
    /// Something changed by itself, and choices and commands should be read again.
    void refreshed();
    /// A control was chosen by stick or keys; the stage presses it.
    void controlChosen(QWidget* control);

protected:
    /// With large text on a small screen: what would stand above or below a board goes beside it.
    bool isLow() const;
    bool event(QEvent* event) override;

    /// Where the focus starts, or goes now if the surface is showing.
    void focusOn(QWidget* control);
    /// Lets `content` scroll when the window is too small for it.
    QScrollArea* scrolling(QWidget* content);
    /// If there is anything to scroll.
    void addScrollStop(std::vector<Choice>& stops) const;
    bool focusNextPrevChild(bool next) override;

private:
    void push(Direction direction);
    QWidget* focusedControl() const;

    QPointer<QWidget> firstFocus_;
    QScrollArea* scrollArea_ = nullptr;
};

} // namespace flagday::ui

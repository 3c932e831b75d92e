#pragma once

#include "core/base/millis.h"
#include "core/input/choice.h"

#include <QPointer>
#include <QWidget>

class QScrollArea;

namespace flagday::ui {

/// A widget with this property is decoration, and is hidden on a compact surface.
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
    /// Whether the end of a steady hold of that button may wait, in case it is only a tremor.
    virtual bool bridgesGaps() const { return true; }
    /// Whether its one choice is made by any press of a switch, with no scan and no rest.
    virtual bool takesAnyPress() const { return false; }

    /// Puts the keyboard focus where it last was, or where it should start.
    void takeFocus();
    /// Makes the focus start on this control, or go there now if the surface is showing.
    void focusOn(QWidget* control);
    /// The control that has the focus or, under a prompt or another page, will get it back.
    QWidget* currentControl() const {
        return focusWidget() != nullptr ? focusWidget() : firstFocus_.data();
    }

signals:
    void closeRequested();
    /// Something changed by itself, and choices and commands should be read again.
    void refreshed();
    /// A control was chosen by stick or keys; the stage presses it.
    void controlChosen(QWidget* control);

protected:
    /// Whether the surface is short for its text, so that what would stand above or below a board
    /// must go beside it.
    bool isCompact() const;
    bool event(QEvent* event) override;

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

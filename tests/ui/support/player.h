#pragma once

#include "ui/play/live/play_page.h"
#include "ui/shell/player_windows.h"

#include <QTemporaryDir>

namespace flagday::test {

/// A clock that stands still until it is told to move.
class TestTime final : public ui::Time {
public:
    Millis now() const override { return now_; }
    QDate today() const override { return today_; }
    void passMidnight() {
        today_ = today_.addDays(1);
        emit dayChanged();
    }
    /// In small steps, so that each alarm on the way rings at about its own moment.
    void pass(Millis duration);

private:
    Millis now_{};
    QDate today_{2027, 7, 4};
};

/// Someone in front of the real window, with a data folder of their own unless one is given.
class Player {
public:
    /// Unless `firstLaunch`, they have been taught both games before.
    explicit Player(bool firstLaunch = false, const QString& folder = {});

    /// Closes the window and opens another on the same data.
    void relaunch(const std::function<void()>& meanwhile = {});
    /// The same with no goodbye, as after a kill: the new window opens before the old one goes.
    void crash();

    QString folder() const { return folder_; }
    ui::MainWindow& window() const { return windows_->window(); }
    ui::Context& context() const { return window().context(); }
    ui::Stage& stage() const { return context().stage; }
    /// The name of the page or prompt on top.
    QString surface() const { return stage().surface()->objectName(); }
    /// The words of every label on it, a line each.
    QString text() const;

    /// The visible control of the top surface with this object name or accessible name, or null.
    QWidget* control(const QString& name) const;
    void click(const QString& name) const;
    void click(Cell cell, Qt::MouseButton button = Qt::LeftButton) const;
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString& text) const;
    /// Presses Tab until the control has the focus, then Enter.
    void chooseByKeys(const QString& name) const;
    void wait(Millis duration);

    /// Opens a board as if it were given on the command line.
    void open(const QString& text) const;
    ui::BoardView& view() const;
    QPoint pointOf(Cell cell) const { return view().rectOf(cell).center().toPoint(); }
    /// The latest, even if the flash limit is keeping it from the view.
    const Picture& picture() const;
    /// Of the play page, which must be the top page.
    const ui::GameSession& session() const;

    /// Adds a player who has been taught both games and, with a switch, has chosen a pace.
    storage::PlayerId addPlayer(const QString& name, Access way) const;
    /// The name of the player whose window it is.
    QString playing() const { return ui::Players::nameOf(context().players.current()); }

    /// Lets posted events, layouts and background work finish.
    static void settle();

    TestTime time;
    Random seeds{1};

private:
    void launch();

    QTemporaryDir ownFolder_;
    QString folder_;
    std::unique_ptr<ui::PlayerWindows> windows_;
};

} // namespace flagday::test

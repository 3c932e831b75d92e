#include "tests/ui/support/player.h"

#include "ui/kit/ways_of_playing.h"
#include "ui/shell/board_opener.h"

#include <QApplication>
#include <QTest>

namespace flagday::test {

void TestTime::pass(Millis duration) {
    constexpr Millis step{10};
    for (const Millis end = now_ + duration; now_ < end;) {
        now_ = std::min(now_ + step, end);
        emit advanced();
    }
}

Player::Player(bool firstLaunch, const QString& folder)
    : folder_(folder.isEmpty() ? ownFolder_.path() : folder) {
    if (!firstLaunch) {
        ui::Preferences preferences(folder_);
        preferences.setValue("rwb/taught", true);
        preferences.setValue("sweeper/taught", true);
    }
    launch();
}

void Player::relaunch(const std::function<void()>& meanwhile) {
    window().close();
    windows_.reset();
    if (meanwhile) {
        meanwhile();
    }
    launch();
}

void Player::crash() {
    const std::unique_ptr<ui::PlayerWindows> killed = std::move(windows_);
    launch();
}

QString Player::text() const {
    QStringList lines;
    for (const QLabel* label : stage().surface()->findChildren<QLabel*>()) {
        if (label->isVisible()) {
            lines << label->text();
        }
    }
    return lines.join('\n');
}

QWidget* Player::control(const QString& name) const {
    for (QWidget* widget : stage().surface()->findChildren<QWidget*>()) {
        if (widget->isVisible() &&
            (widget->objectName() == name || widget->accessibleName() == name)) {
            return widget;
        }
    }
    return nullptr;
}

void Player::click(const QString& name) const {
    QWidget* target = control(name);
    QVERIFY2(target != nullptr, qPrintable(name + " is not on " + surface()));
    QTest::mouseClick(target, Qt::LeftButton);
    settle();
}

void Player::click(Cell cell, Qt::MouseButton button) const {
    QTest::mouseClick(view().viewport(), button, {}, pointOf(cell));
    settle();
}

void Player::key(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    QTest::keyClick(window().windowHandle(), key, modifiers);
    settle();
}

void Player::type(const QString& text) const {
    QTest::keyClicks(window().focusWidget(), text);
    settle();
}

void Player::chooseByKeys(const QString& name) const {
    const QWidget* target = control(name);
    QVERIFY2(target != nullptr, qPrintable(name + " is not on " + surface()));
    for (int presses = 0; presses < 100 && !target->hasFocus(); ++presses) {
        key(Qt::Key_Tab);
    }
    QVERIFY2(target->hasFocus(), qPrintable("Tab does not reach " + name));
    key(Qt::Key_Return);
}

void Player::wait(Millis duration) {
    time.pass(duration);
    settle();
}

void Player::open(const QString& text) const {
    ui::openInput(context(), text);
    settle();
}

ui::BoardView& Player::view() const {
    return stage().page()->boardPanel()->view();
}

const Picture& Player::picture() const {
    return stage().page()->boardPanel()->picture();
}

const ui::GameSession& Player::session() const {
    const auto* page = qobject_cast<ui::PlayPage*>(stage().page());
    if (page == nullptr) {
        qFatal("No game is being played on %s", qPrintable(stage().page()->objectName()));
    }
    return page->session();
}

storage::PlayerId Player::addPlayer(const QString& name, Access way) const {
    storage::Roster& roster = context().players.roster();
    const storage::PlayerId id = *roster.add(name, static_cast<int>(roster.all().size()));
    ui::Preferences theirs(roster.folderOf(id));
    theirs.setValue("rwb/taught", true);
    theirs.setValue("sweeper/taught", true);
    theirs.set(ui::setting::paceOffered, way == Access::Switch);
    ui::storeWay(theirs, way);
    emit context().players.changed();
    stage().refresh();
    settle();
    return id;
}

void Player::settle() {
    // One background answer may start more work, and a closed prompt a change of player.
    for (int quietPasses = 0; quietPasses < 4; ++quietPasses) {
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* window = qobject_cast<ui::MainWindow*>(widget)) {
                window->context().jobs.waitForWork();
                quietPasses = window->context().jobs.idle() ? quietPasses : 0;
            }
        }
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void Player::launch() {
    windows_ = std::make_unique<ui::PlayerWindows>(folder(), time, seeds);
    window().show();
    QVERIFY(QTest::qWaitForWindowActive(&window()));
    // Only now, because the window has fitted itself to the tests' small screen.
    window().resize(1024, 640);
    settle();
}

} // namespace flagday::test

#include "ui/shell/player_windows.h"

#include "ui/kit/ways_of_playing.h"
#include "ui/shell/language_settings.h"

#include <QApplication>

namespace flagday::ui {
namespace {

/// A player's first window is where the last one was, and in its language.
void inheritOnFirstVisit(const Preferences& from, const QString& folder) {
    Preferences theirs(folder);
    if (theirs.value(geometryKey).isValid()) {
        return;
    }
    for (const char* key : {geometryKey, languageKey}) {
        if (!theirs.value(key).isValid()) {
            theirs.setValue(key, from.value(key));
        }
    }
}

} // namespace

PlayerWindows::PlayerWindows(QString dataFolder, Time& time, Random& seeds,
                             std::optional<storage::PlayerId> player)
    : dataFolder_(std::move(dataFolder)), time_(time), seeds_(seeds) {
    makeWindow({player});
}

void PlayerWindows::changeTo(storage::PlayerId player, const std::function<void()>& then) {
    change({player}, then);
}

void PlayerWindows::change(const Arrival& arrival, const std::function<void()>& then) {
    const auto replace = [this, arrival, then] {
        replaceWindow(arrival);
        if (then) {
            then();
        }
    };
    // Queued, because the old window is still in the middle of the choice.
    window_->leave(
        [this, replace] { QMetaObject::invokeMethod(this, replace, Qt::QueuedConnection); });
}

/// The new window is shown before the old one goes, or the system would give the keyboard to
/// another program, where a switch could not take it back.
void PlayerWindows::replaceWindow(const Arrival& arrival) {
    const std::unique_ptr<MainWindow> old = std::move(window_);
    Context& before = old->context();
    inheritOnFirstVisit(before.preferences, before.players.roster().folderOf(*arrival.player));
    old->dropLanguage();
    makeWindow(arrival);
    window_->show();
    window_->activateWindow();
    // Hidden first, since Qt would take its closing for the end of the program.
    old->hide();
    emit opened(*window_);
}

void PlayerWindows::makeWindow(const Arrival& arrival) {
    window_ = std::make_unique<MainWindow>(dataFolder_, time_, seeds_, arrival);
    connect(&window_->context().players, &Players::changeWanted, this,
            [this, &preferences = window_->context().preferences](storage::PlayerId player) {
                change({player, storedWay(preferences)}, {});
            });
    connect(window_.get(), &MainWindow::greetingEnded, this,
            [this](bool answered) { answered ? confirm() : changeBack(); });
    if (!arrival.greetedAfter) {
        confirm();
    }
}

void PlayerWindows::confirm() {
    Context& context = window_->context();
    confirmed_ = context.players.current().id;
    if (const auto error = context.players.roster().setLast(confirmed_)) {
        context.stage.notify(Players::describe(*error));
    }
}

void PlayerWindows::changeBack() {
    change({confirmed_}, [this] {
        Context& context = window_->context();
        context.stage.notify(
            tr("%1 is still playing.").arg(Players::nameOf(context.players.current())));
    });
}

} // namespace flagday::ui

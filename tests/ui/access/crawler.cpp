#include "tests/ui/access/crawler.h"

#include "tests/ui/access/fixtures.h"
#include "tests/ui/support/tour.h"
#include "ui/access/stop_names.h"
#include "ui/play/commands.h"
#include "ui/shell/language_settings.h"

#include <QDir>

#include <ranges>

namespace flagday::test {
namespace {

constexpr int mostTurnsHome = 12;
constexpr int longestLockOutSeconds = 120;

/// All the cells of a board that do the same are one stop to the crawl.
QString crawlName(const Choice& stop) {
    if (const auto* step = std::get_if<Step>(&*stop.action)) {
        return QString("step %1").arg(static_cast<int>(step->direction));
    }
    return stop.name.empty() ? "cell" : QString::fromStdString(stop.name);
}

void listStops(const std::vector<Choice>& stops, QStringList& names) {
    for (const Choice& stop : stops) {
        if (stop.action && stop.action != Action(Command{menuCommand})) {
            names << crawlName(stop);
        }
        listStops(stop.children, names);
    }
}

} // namespace

Crawler::Crawler() {
    // Deep, so that whatever it saves after choosing the parent folder is still in its own.
    const QString files = player_.folder() + "/a/b/c/d";
    QDir().mkpath(files);
    player_.context().preferences.setValue("files/folder", files);
    player_.context().preferences.set(ui::setting::scanTones, false);
    prepareWindow();
    // Progress leads to a replay only once a game has been finished.
    player_.open("@../.../..*");
    if (!player_.choose(Cell{0, 0})) {
        faults_ << "The first game cannot be played";
    }
    goHome(&Crawler::retake);
    routes_[here()] = {};
    unfinished_ << here();
}

void Crawler::crawl() {
    while (!unfinished_.isEmpty() && faults_.isEmpty()) {
        const QString goal = unfinished_.last();
        if (goTo(goal)) {
            explore();
        } else if (!spareRoutes_[goal].isEmpty()) {
            routes_[goal] = spareRoutes_[goal].takeFirst();
        } else {
            // Some prompts come only once.
            unfinished_.removeLast();
        }
    }
    runCommandsOfAWin();
}

/// No crawl wins a board of a pack by chance, so the hints play one for it.
void Crawler::runCommandsOfAWin() {
    for (const ui::CommandTable::Entry& entry : commands().entries()) {
        if (entry.spec.action || ran(entry.spec.id)) {
            continue;
        }
        goHome(&Crawler::retake);
        player_.context().navigator.play(packBoard(GameId::Rwb, 0), Origin::Designed);
        playAlong(player_, 100);
        player_.wait(Millis(1000));
        if (take({.command = entry.spec.id})) {
            ran_.insert(entry.spec.id);
        }
    }
}

/// Nobody watches or listens, and painting would take most of the time.
void Crawler::prepareWindow() {
    installVoice(player_);
    player_.window().setUpdatesEnabled(false);
}

QString Crawler::here() const {
    const ui::Stage& stage = player_.stage();
    if (ui::boardOn(stage) != nullptr) {
        // A board that is paused or over offers other things than one in play.
        const Choice first = ui::scanStops(player_.stage()).front();
        return player_.surface() + (first.cells.empty() ? '/' + first.name : "").c_str();
    }
    if (player_.surface() == "progress") {
        // Its tabs come last in the scan, so each is explored as a page of its own.
        const auto tabs = player_.control("tabs")->findChildren<QPushButton*>();
        return "progress/" + (*std::ranges::find_if(tabs, &QPushButton::isChecked))->text();
    }
    return player_.surface().isEmpty() ? stage.surface()->metaObject()->className()
                                       : player_.surface();
}

QStringList Crawler::stopsHere() const {
    QStringList names;
    listStops(ui::scanStops(player_.stage()), names);
    names.removeDuplicates();
    return names;
}

std::optional<Crawler::Turn> Crawler::nextTurn() {
    const ui::Page* page = player_.stage().page();
    for (const ui::CommandTable::Entry& entry : commands().entries()) {
        if (player_.stage().surface() == page && entry.action->isEnabled() &&
            entry.spec.id != std::string_view(ui::command::lock) &&
            ran_.insert(entry.spec.id).second) {
            return Turn{.command = entry.spec.id};
        }
    }
    // From the end, so that what a tab shows is tried before the next tab takes it away.
    const QStringList stops = here() == ui::menuPromptName ? QStringList() : stopsHere();
    for (const QString& stop : std::views::reverse(stops)) {
        if (triedStops_.emplace(here(), stop).second) {
            return Turn{stop};
        }
    }
    return std::nullopt;
}

bool Crawler::take(const Turn& turn) {
    const bool taken =
        turn.command.empty()
            ? player_.choose([&](const Choice& stop) { return crawlName(stop) == turn.stop; })
            : player_.command(turn.command);
    recover();
    return taken;
}

/// A command that the switch has reached once need not be fetched from the menu again.
bool Crawler::retake(const Turn& turn) {
    if (turn.command.empty() || player_.stage().surface() != player_.stage().page()) {
        return take(turn);
    }
    player_.stage().dispatch(Command{turn.command}, ui::Device::Switch);
    recover();
    return true;
}

/// Does what a player with one key would, after a choice that stopped the scan.
void Crawler::recover() {
    // Each language would give every stop another name, to be tried all over again.
    player_.context().preferences.setValue(ui::languageKey, {});
    Player::settle();
    if (!player_.window().isVisible()) {
        player_.relaunch();
        prepareWindow();
    }
    if (player_.window().oneSwitch().scanner() == nullptr) {
        // Another way of playing, or another player, is on trial.
        player_.wait(Millis(30'000));
        prepareWindow();
    }
    for (int seconds = 0; !player_.scanner().deadline() && !player_.scanner().resting();
         ++seconds) {
        if (seconds == longestLockOutSeconds) {
            faults_ << "The scan never starts on " + here();
            return;
        }
        player_.wait(Millis(1000));
    }
}

/// Tries things wherever they lead, until it comes somewhere new or has nothing left to try.
void Crawler::explore() {
    while (true) {
        const QString from = here();
        const std::optional<Turn> turn = nextTurn();
        if (!turn) {
            unfinished_.removeAll(from);
            return;
        }
        const bool fromAnywhere =
            !turn->command.empty() && player_.stage().page()->handlerFor(turn->command) == nullptr;
        if (!take(*turn)) {
            faults_ << QString("%1%2 cannot be chosen on %3")
                           .arg(turn->stop, turn->command.c_str(), from);
            return;
        }
        if (here() != from &&
            noteArrival((fromAnywhere ? Route() : routes_.value(from)) << *turn)) {
            goHome(&Crawler::take);
            return;
        }
    }
}

/// True if it has not been here before.
bool Crawler::noteArrival(const Route& route) {
    if (!unfinished_.contains(here())) {
        unfinished_ << here();
    }
    if (routes_.contains(here())) {
        spareRoutes_[here()] << route;
        return false;
    }
    routes_.insert(here(), route);
    return true;
}

bool Crawler::goHome(Taking taking) {
    const QString from = here();
    QMap<QString, int> visits;
    for (int turns = 0; turns < mostTurnsHome && here() != "home"; ++turns) {
        if (player_.stage().surface() == player_.stage().page()) {
            (this->*taking)({.command = ui::command::home});
        } else if (const QStringList stops = stopsHere(); !stops.isEmpty()) {
            // A prompt's answers come last. If it is met again, another is given.
            take({stops.at(stops.size() - 1 - visits[here()]++ % stops.size())});
        }
    }
    if (here() != "home") {
        faults_ << "There is no way home from " + from;
    }
    return here() == "home";
}

bool Crawler::goTo(const QString& surface) {
    if (here() == surface) {
        return true;
    }
    if (!goHome(&Crawler::retake)) {
        return false;
    }
    for (const Turn& turn : routes_.value(surface)) {
        // A prompt that was not there the first time is given its first answer.
        if (!retake(turn) && !(take({stopsHere().value(0)}) && retake(turn))) {
            return false;
        }
    }
    if (here() != surface && player_.stage().surface() != player_.stage().page()) {
        take({stopsHere().value(0)});
    }
    return here() == surface;
}

} // namespace flagday::test

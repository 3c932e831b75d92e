#pragma once

#include "tests/ui/support/switch_player.h"

#include <set>

namespace flagday::test {

/// Explores the program with the switch. It knows no page but home and no command but the one
/// that leads there: it tries what the choice trees offer and what the command table enables.
class Crawler {
public:
    Crawler();

    void crawl();

    const ui::CommandTable& commands() const { return player_.context().commands; }
    /// The pages and prompts that it came to.
    QStringList surfaces() const { return routes_.keys(); }
    /// Whether the switch chose the command.
    bool ran(const std::string& id) const { return ran_.contains(id); }
    /// Each dead end, and each enabled command that the switch could not choose.
    const QStringList& faults() const { return faults_; }

private:
    /// A stop by its name, or a command by its id.
    struct Turn {
        QString stop;
        std::string command;
    };

    using Route = QList<Turn>;
    using Taking = bool (Crawler::*)(const Turn&);

    void prepareWindow();
    QString here() const;
    QStringList stopsHere() const;
    std::optional<Turn> nextTurn();
    bool take(const Turn& turn);
    bool retake(const Turn& turn);
    void recover();
    void explore();
    void runCommandsOfAWin();
    bool noteArrival(const Route& route);
    bool goHome(Taking taking);
    bool goTo(const QString& surface);

    SwitchPlayer player_;
    /// The way from home to each surface.
    QMap<QString, Route> routes_;
    /// A route may have worked by luck, such as a dig that hit a mine.
    QMap<QString, QList<Route>> spareRoutes_;
    QStringList unfinished_;
    std::set<std::pair<QString, QString>> triedStops_;
    std::set<std::string> ran_;
    QStringList faults_;
};

} // namespace flagday::test

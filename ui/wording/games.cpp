#include "ui/wording/games.h"

#include <QCoreApplication>
#include <QLocale>

namespace flagday::wording {
namespace {

struct Games {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::Games)
};

QString titleOfLevel(std::string_view id) {
    const std::map<std::string_view, QString> titles{{"easy", Games::tr("EASY")},
                                                     {"cool", Games::tr("COOL")},
                                                     {"hard", Games::tr("HARD")},
                                                     {"beginner", Games::tr("Beginner")},
                                                     {"intermediate", Games::tr("Intermediate")},
                                                     {"expert", Games::tr("Expert")}};
    return titles.at(id);
}

QString twoDigits(qint64 number) {
    return QString("%1").arg(number, 2, 10, QChar('0'));
}

} // namespace

QString gameName(GameId game) {
    return game == GameId::Rwb ? "Red, White and Blue" : "Sweeper";
}

QString tagline(GameId game) {
    return game == GameId::Rwb ? Games::tr("Walk every red square blue.")
                               : Games::tr("Clean the floor and miss the mines.");
}

QString credit(GameId game) {
    return game == GameId::Rwb
               ? Games::tr("By Heidi Brumbaugh, in Antic magazine, July 1987.")
               : Games::tr("By Víctor Parada, for the BASIC 10-liner contest of 2023.");
}

QString counterName(GameId game) {
    return game == GameId::Rwb ? Games::tr("Moves") : Games::tr("To clean");
}

QString sizeName(Size size) {
    return QString("%1×%2").arg(size.width).arg(size.height);
}

QString levelName(GameId game, Size size, int mines) {
    const catalog::GameInfo& info = catalog::infoOf(game);
    if (!info.hasMines) {
        return sizeName(size);
    }
    const QString shape = Games::tr("%1, %n mine(s)", nullptr, mines).arg(sizeName(size));
    for (const catalog::Level& level : info.levels) {
        if (level.size == size && level.mines == mines) {
            return QString("%1 (%2)").arg(titleOfLevel(level.id), shape);
        }
    }
    return shape;
}

QString variantName(GameId game, catalog::Variant variant) {
    if (game == GameId::Rwb) {
        return variant.deal == Deal::Fair ? Games::tr("Fair deal") : Games::tr("1987 deal");
    }
    if (variant.rules == RuleSet::Atari) {
        return Games::tr("Atari rules");
    }
    return variant.deal == Deal::Fair ? Games::tr("Modern, no guessing")
                                      : Games::tr("Modern, random");
}

QString variantNote(GameId game, catalog::Variant variant) {
    if (game == GameId::Rwb) {
        return variant.deal == Deal::Fair
                   ? Games::tr("Every board can be won.")
                   : Games::tr("Warning: it may be impossible. Flips skip white squares.");
    }
    if (variant.rules == RuleSet::Atari) {
        return Games::tr("No safe first dig and no chords, and flags do not protect.");
    }
    return variant.deal == Deal::Fair ? Games::tr("Logic alone clears every board.")
                                      : Games::tr("A safe start, but you may have to guess.");
}

QString clockTime(Millis time) {
    const qint64 seconds = time / std::chrono::seconds(1);
    return QString("%1:%2").arg(seconds / 60).arg(twoDigits(seconds % 60));
}

QString scoreTime(Millis time) {
    const QString fraction = QLocale().decimalPoint() + twoDigits(time.count() % 1000 / 10);
    if (time < std::chrono::minutes(1)) {
        return Games::tr("%1 s").arg(QString::number(time.count() / 1000) + fraction);
    }
    return clockTime(time) + fraction;
}

QString joined(QStringList parts) {
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

} // namespace flagday::wording

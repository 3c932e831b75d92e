#include "ui/wording/lessons.h"

#include <QCoreApplication>

namespace flagday::wording {
namespace {

struct Lessons {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::Lessons)
};

} // namespace

std::vector<Lesson> lessons(GameId game) {
    if (game == GameId::Rwb) {
        return {
            {Tile::White, Pointer::None,
             Lessons::tr("Every square is red or blue, but stays white until you try it.")},
            {Tile::Red, Pointer::None,
             Lessons::tr("Step on a red square and it turns blue. Leave no red, and you win.")},
            {Tile::Blue, Pointer::None,
             Lessons::tr("You cannot step on blue. Bumping into it costs no move.")},
            {Tile::Blue, Pointer::Player,
             Lessons::tr("Hemmed in? Flip: red and blue swap everywhere but under you.")},
        };
    }
    return {
        {Tile::Covered, Pointer::Broom,
         Lessons::tr("Dig every tile that hides no mine, and you win.")},
        {Tile::Open2, Pointer::None,
         Lessons::tr("A number tells how many of the eight tiles round it hide mines.")},
        {Tile::Flag, Pointer::None,
         Lessons::tr("Flag the mines you are sure of. Under Modern rules, choosing a number that "
                     "has all its flags digs the rest round it.")},
        {Tile::Exploded, Pointer::None, Lessons::tr("Dig a mine, and the game is lost.")},
    };
}

QStringList mouseHints(GameId game, RuleSet rules) {
    if (game == GameId::Rwb) {
        return {Lessons::tr("Click a square or press an arrow key: step"),
                Lessons::tr("Right-click: flip")};
    }
    return {Lessons::tr("Click: dig"), Lessons::tr("Right-click: flag"),
            rules == RuleSet::Modern ? Lessons::tr("Click a number: dig round it") : QString()};
}

QStringList keyboardHints(GameId game, const KeyNames& keys) {
    if (game == GameId::Rwb) {
        return {Lessons::tr("Arrow keys: step"),
                Lessons::tr("%1 or %2: flip").arg(keys.hold, keys.mark)};
    }
    return {Lessons::tr("Arrow keys: move"), Lessons::tr("%1: dig").arg(keys.use),
            Lessons::tr("%1: flag").arg(keys.mark),
            Lessons::tr("Hold %1 and push: change marker").arg(keys.hold)};
}

QStringList stickHints(GameId game) {
    const QString menu = Lessons::tr("Hold the button: menu");
    if (game == GameId::Rwb) {
        return {Lessons::tr("Stick: step"), Lessons::tr("Button: flip"),
                Lessons::tr("Hold and push up: give up"), menu};
    }
    return {Lessons::tr("Stick: move"), Lessons::tr("Button: dig"),
            Lessons::tr("Hold and push: change marker"), menu};
}

QString lossHeadline(bool gaveUp) {
    return gaveUp ? Lessons::tr("You gave up") : Lessons::tr("Boom! That was a mine");
}

QString winHeadline(GameId game) {
    return game == GameId::Rwb ? Lessons::tr("All blue. You won!")
                               : Lessons::tr("All clean. You won!");
}

} // namespace flagday::wording

#include "ui/web/page_words.h"

#include "core/catalog/games.h"
#include "core/catalog/stars.h"
#include "core/web/cell_looks.h"
#include "ui/wording/game_words.h"
#include "ui/wording/games.h"
#include "ui/wording/progress.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace flagday::webpage {
namespace {

struct PageWords {
    Q_DECLARE_TR_FUNCTIONS(flagday::webpage::PageWords)

public:
    static QJsonObject ofPlay();
    static QJsonObject ofMenu();
    static QJsonObject ofResults();
    static QStringList controlsOf(const catalog::GameInfo& game);
};

QJsonObject PageWords::ofPlay() {
    return {
        {"boards", tr("All boards")},
        {"play", tr("Play")},
        {"goOn", tr("Go on")},
        {"solved", tr("%1 of %2 solved")},
        {"unsolved", tr("not solved")},
        {"notKept", tr("This browser keeps nothing here, so send your results before you leave.")},
        {"atari", tr("Show it on an Atari")},
        {"onAtari", tr("This board on an Atari")},
        {"dig", tr("Dig")},
        {"flag", tr("Flag")},
        {"pencil", tr("Pencil")},
        {"rubOut", tr("Rub out")},
        {"flip", tr("Flip")},
        {"undo", tr("Undo")},
        {"restart", tr("Restart")},
        {"hint", tr("Hint")},
        {"nextLine", tr("Next line")},
        {"next", tr("Next board")},
        {"finish", tr("Send results")},
        {"thinking", tr("Thinking…")},
        {"noSolver", tr("This browser could not work that out.")}};
}

QJsonObject PageWords::ofMenu() {
    return {
        {"menu", tr("Menu")},
        {"close", tr("Close")},
        {"cancel", tr("Cancel")},
        {"howToPlay", tr("How to play")},
        {"zoomIn", tr("Zoom in")},
        {"zoomOut", tr("Zoom out")},
        {"switchOn", tr("Play with one switch")},
        {"switchOff", tr("Stop scanning")},
        {"holdForSwitch", tr("To play with one switch, hold Space or Enter for three seconds.")},
        {"slower", tr("Slower")},
        {"faster", tr("Faster")},
        {"stepTime", tr("%1 s a step")},
        {"resting", tr("Resting. Press the switch to go on.")},
        {"backOut", tr("Back out")},
        {"forget", tr("Start afresh, as another player")},
        {"forgetWarning",
         tr("This browser will forget your name, and every game and star of these boards.")},
        {"forgetNow", tr("Forget them")},
        {"madeWith",
         tr("Made with Flag Day %1. This file also opens in that program.").arg(FLAGDAY_VERSION)}};
}

QJsonObject PageWords::ofResults() {
    return {
        {"sendResults", tr("Send results")},
        {"nothingPlayed", tr("There are no results yet. Make a move on any board first.")},
        {"resultsHold", tr("Your results hold your name and every attempt, with its date, slips "
                           "and hints. Send them to whoever sent you this page.")},
        {"yourName", tr("Your name")},
        {"nameFirst", tr("Give your name first.")},
        {"saveFile", tr("Save a file")},
        {"copyText", tr("Copy as text")},
        {"resultsText", tr("Your results as text")},
        {"saveHelp",
         tr("Look for the file among your downloads. If it is not there, copy the text instead.")},
        {"copied", tr("Copied. Paste all of it into a message.")},
        {"copyByHand", tr("Select all the text below, and copy it.")},
        //: The letters for typing a name with one switch, with a space between rows.
        {"letters", tr("abcdefg hijklmn opqrstu vwxyz-'")},
        {"erase", tr("Erase")},
        {"space", tr("Space")}};
}

QStringList PageWords::controlsOf(const catalog::GameInfo& game) {
    const wording::GameWords& words = wording::wordsOf(game.id);
    const QStringList keys = words.keyboardHints({tr("Arrow keys"), tr("Space"), "F", tr("Space")})
                             << tr("H: hint") << tr("Z: undo")
                             << (game.hasFlags ? tr("P: pencil") : QString())
                             << tr("I: read out the board’s state");
    return {game.hasFlags ? tr("Tap to dig, and hold to flag. Pinch to zoom.")
                          : tr("Swipe, or tap a square, to step. Pinch to zoom."),
            wording::joined(words.mouseHints({.numberChords = true})), wording::joined(keys)};
}

} // namespace

QJsonObject pageWords() {
    QJsonObject words;
    for (const QJsonObject& part :
         {PageWords::ofPlay(), PageWords::ofMenu(), PageWords::ofResults()}) {
        for (auto word = part.begin(); word != part.end(); ++word) {
            words.insert(word.key(), word.value());
        }
    }
    for (int stars = 0; stars <= catalog::mostStars; ++stars) {
        words.insert(QString("stars%1").arg(stars), wording::starsName(stars, catalog::mostStars));
    }
    return words;
}

QJsonObject gameFacts() {
    QJsonObject facts;
    for (const catalog::GameInfo& game : catalog::games()) {
        const wording::GameWords& words = wording::wordsOf(game.id);
        QJsonArray rules;
        for (const wording::RuleLine& rule : words.rules()) {
            rules << QJsonObject{{"look", QString::fromStdString(web::lookOf(rule.tile))},
                                 {"text", rule.text}};
        }
        facts.insert(
            game.key,
            QJsonObject{{"walks", !game.hasFlags},
                        {"goal", words.tagline()},
                        {"won", words.winHeadline()},
                        {"lost", wording::lossHeadline(false)},
                        {"rules", rules},
                        {"controls", QJsonArray::fromStringList(PageWords::controlsOf(game))}});
    }
    return facts;
}

} // namespace flagday::webpage

#include "core/formats/native/record_text.h"
#include "core/formats/native/share_code.h"
#include "core/formats/read.h"
#include "core/web/board_line.h"
#include "core/web/engine.h"
#include "tests/support/boards.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace flagday::web {

class EngineTest : public QObject {
    Q_OBJECT

    static QJsonValue ask(Engine& engine, const std::string& request) {
        return QJsonDocument::fromJson(
            QByteArray::fromStdString('[' + engine.answer(request) + ']'))[0];
    }

    static std::string keptGame() {
        return test::readFile(test::dataPath("formats/browser-game-1.txt")).toStdString();
    }

private slots:
    void everyShippedBoardComesBackFromItsLine() {
        for (const char* name : {"rwb", "sweeper", "clues"}) {
            const auto pack = formats::readFile(
                QString(FLAGDAY_SOURCE_DIR "/resources/packs/%1.flagday").arg(name));
            for (const catalog::Puzzle& puzzle : pack->puzzles) {
                const std::string line = lineOf(puzzle.board);
                Request request(line);
                QVERIFY2(takeBoard(request) == puzzle.board, puzzle.title.c_str());
            }
        }
    }

    void aKeptGameIsTheReplayThatTheProgramReads() {
        const std::string kept = keptGame();
        Request request(kept);
        const SavedGame game = takeSavedGame(request).value();
        QCOMPARE(wordsOf(game), kept);
        QCOMPARE(game.history.hints, 2);
        const catalog::Puzzle puzzle{test::minedBoard("@../..*"), "One"};
        const auto read = formats::read(
            QByteArray::fromStdString(replayOf(game, formats::shareCode(puzzle).toStdString())));
        QCOMPARE(read->replay, (catalog::Record{puzzle, game.settings, game.history}));
    }

    void aGameThatTheBrowserGarbledIsNotResumed() {
        const std::string resume = "resume " + lineOf(test::minedBoard("@../..*")) + ' ';
        const QString kept = QString::fromStdString(keptGame());
        Engine engine;
        QVERIFY(ask(engine, resume + keptGame()).isArray());
        for (const QString& garbled :
             {QString(), kept.chopped(2), '2' + kept.sliced(1),
              QString(kept).replace("dig 2", "dig 99"), QString(kept).replace("rub-out", "fly")}) {
            QVERIFY2(ask(engine, resume + garbled.toStdString()).isNull(), qPrintable(garbled));
        }
    }

    void theClockStopsAndTheBoardIsHiddenWhileThePlayerIsAway() {
        Engine engine;
        ask(engine, "begin " + lineOf(test::minedBoard("@../..*")) + " 1 0");
        ask(engine, "at 0 away 0");
        ask(engine, "at 1000 use 0 0");
        const QJsonValue hidden = ask(engine, "at 3000 away 1")["view"];
        QCOMPARE(hidden["cells"][1][2].toString(), "row 1, column 2, covered");
        QVERIFY(!ask(engine, "at 5000 use 2 0")["view"]["moved"].toBool());
        QCOMPARE(ask(engine, "at 9000 away 0")["view"]["seconds"].toInt(), 2);
    }

    void aCountPicksItsPluralFormAndAFractionItsPoint() {
        Translation mines{"Test", "%n at %1"};
        for (int count = 0; count < distinctCounts; ++count) {
            const bool few = count % 10 >= 2 && count % 10 <= 4 && count % 100 / 10 != 1;
            mines.forms.emplace_back(count == 1 ? "%n mina %1" : few ? "%n miny %1" : "%n min %1");
        }
        const Translations words(writeTranslations(",", std::array{mines}));
        const auto say = [&](int count, double number) {
            return words.say(Phrase{"Test", "%n at %1"}.counting(count).with(number));
        };
        QCOMPARE(say(1, 12.5), "1 mina 12,5");
        QCOMPARE(say(201, 40), "201 min 40");
        QCOMPARE(say(1022, .105), "1022 miny 0,105");
        QCOMPARE(say(312, 3.05), "312 min 3,05");
        QCOMPARE(words.say(Phrase{"Test", "Unknown"}), "Unknown");
    }
};

FLAGDAY_SUITE(EngineTest)

} // namespace flagday::web

#include "engine_test.moc"

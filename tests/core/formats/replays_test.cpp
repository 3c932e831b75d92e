#include "core/catalog/playback.h"
#include "core/catalog/review.h"
#include "core/formats/export.h"
#include "core/formats/native/record_text.h"
#include "core/play/round.h"
#include "core/sweeper/deal.h"
#include "tests/core/formats/samples.h"

namespace flagday::formats {

class ReplaysTest : public QObject {
    Q_OBJECT

    static auto rows() { return test::readTable(test::sharedPath("mines/replays.tsv")); }

    static QByteArray sample(const QString& name) {
        return test::readFile(test::sharedPath("mines/" + name.toStdString()));
    }

    /// One mine at the top left of a 3x2 board, and two more safe cells to dig after the first.
    static QByteArray rawvf(const QByteArray& events, const QByteArray& keys = {}) {
        return "Width: 3\nHeight: 2\nMines: 1\n" + keys + "Board:\n*00\n000\nEvents:\n" +
               QByteArray(events).replace('|', '\n');
    }

    static QString movesOf(const QByteArray& file) {
        const Contents contents = *read(file);
        QStringList moves;
        for (const TimedMove& timed : contents.replay->history.moves) {
            moves << writeMove(timed);
        }
        return moves.join('|');
    }

    static Grid<Tile> endOf(const catalog::Record& record) {
        catalog::Playback playback(record);
        playback.seek(playback.length());
        return playback.picture().tiles;
    }

    static catalog::Record throughRawvf(const catalog::Record& record) {
        const Contents again = *read(*write({{record.puzzle}, {}, record}, Format::Rawvf));
        return again.replay.value_or(catalog::Record{again.puzzles.front()});
    }

private slots:
    void everySampleReachesItsResult() {
        REQUIRE_SHARED();
        int compared = 0;
        for (const auto& row : rows()) {
            const Contents contents = *read(sample(row["file"]));
            const catalog::Record& record = contents.replay.value();
            QVERIFY(contents.warnings.empty());
            QVERIFY(!Round::check(catalog::startGame(record.puzzle.board, record.settings.rules),
                                  record.history));
            if (row["result"] == "won" || row["result"] == "lost") {
                const catalog::Review review = catalog::reviewOf(record);
                const QStringList found{
                    row["file"], QStringList{"open", "won", "lost"}[int(review.outcome)],
                    QString::number(review.time.count()), QString::number(review.dug->bbbvSolved)};
                QCOMPARE(found, QStringList({row["file"], row["result"], row["time_ms"],
                                             row["solved_3bv"]}));
                ++compared;
            }
        }
        QVERIFY(compared > 30);
    }

    void everySampleKeepsItsMovesAndClicksWhenWritten() {
        REQUIRE_SHARED();
        for (const auto& row : rows()) {
            const catalog::Record record = *read(sample(row["file"]))->replay;
            const catalog::Record again = throughRawvf(record);
            QVERIFY2(again.history == record.history, qPrintable(row["file"]));
            QCOMPARE(clicksIn(again.trace), clicksIn(record.trace));
            QVERIFY(*readRecord(writeRecord(record)) == record);
        }
    }

    void aCutReplayIsRefusedByName() {
        REQUIRE_SHARED();
        for (const QString name :
             {"avf-14.avf", "evf-01.evf", "evf-02.evf", "rmv-01.rmv", "rmv-05.rmv", "mvf-01.mvf",
              "mvf-02.mvf", "mvf-04.mvf", "rawvf-02.rawvf"}) {
            const QByteArray whole = sample("replays/" + name);
            for (int tenths = 1; tenths < 9; ++tenths) {
                const auto cut = read(whole.first(whole.size() * tenths / 10), name);
                QVERIFY2(!cut && cut.error().code == Code::Damaged, qPrintable(name));
                QCOMPARE(cut.error().text, name.section('.', 1).toUpper());
            }
        }
    }

    void theClockStartsAtTheFirstOpening() {
        QCOMPARE(movesOf(rawvf("-2.5 rc (0 0)|-2.4 rr (0 0)|-0.1 lc (40 0)|0.5 lr (40 0)|"
                               "1.00 lc 1 2 (3 20)|1.25 lr 1 2 (3 20) ()")),
                 "0 flag 0,0|0 dig 2,0|750 dig 0,1");
    }

    void chordsInEveryWay() {
        const QByteArray start = "0 lc (40 0)|0 lr (40 0)|1 rc (0 0)|";
        for (const char* chord :
             {"1 lc (20 0)|2 lr (20 0)|3 rr (20 0)", "1 lc (0 0)|2 rr (20 0)",
              "1 rr (0 0)|1 mc (20 0)|2 mr (20 0)", "1 rr (0 0)|1 sc (20 0)|2 lr (20 0)"}) {
            QCOMPARE(movesOf(rawvf(start + chord)), "0 dig 2,0|1000 flag 0,0|2000 chord 1,0");
        }
    }

    void followsTheSquareSizeAndTheQuestionMarks() {
        QCOMPARE(movesOf(rawvf("0 rc (30 0)|0 rr (30 0)|0 rc (30 0)|0 rr (30 0)|0 mt|0 rc (0 0)|"
                               "0 rr (0 0)|0 rc (0 0)|0 lc (-1 0)|0 lr (-1 0)",
                               "SquareSize: 24\nMarks: ON\n")),
                 "0 flag 1,0|0 question 1,0|0 flag 0,0|0 unmark 0,0");
    }

    void triesOtherHabitsToReachTheEndThatTheFileClaims() {
        const QByteArray clickOnNumber =
            "0 lr (40 0)|1 rc (0 0)|1 rr (0 0)|2 lc (20 0)|2 lr (20 0)";
        QVERIFY(movesOf(rawvf(clickOnNumber, "Status: Won\n")).endsWith("chord 1,0"));
        const Contents unreached = *read(rawvf("0 lr (40 0)", "Status: Won\n"));
        QCOMPARE(unreached.warnings.at(0).code, Code::OtherRules);
    }

    void aFileWithoutEventsIsABoard() {
        const Contents contents = *read(rawvf(""));
        QVERIFY(!contents.replay);
        QCOMPARE(write(contents, Format::Rawvf).error(), Refusal(ExportError::ReplayOnly));
    }

    void namesABrokenLine() {
        const ReadError error = read(rawvf("0 lr (40 0)|1 lc (2")).error();
        QVERIFY(error.code == Code::Damaged && error.place.line == 9);
    }

    /// With undos, question marks, and the Atari's digging of flags, none of which RAWVF knows so.
    void refusesAFileThatEndsWithinALine() {
        for (const char* events :
             {"0 lc (40 0)|0.5 lr (40 0)|5", "0 lc (40 0)|0.5 lr (40 0)|5.0 l"}) {
            QCOMPARE(read(rawvf(events)).error().code, Code::Damaged);
        }
    }

    void anyGameOfOursEndsTheSameAsRawvf() {
        Random random(9);
        for (int game = 0; game < 200; ++game) {
            const sweeper::Board board = sweeper::dealRandom({6, 5}, 4, std::nullopt, random);
            catalog::Record record{{board},
                                   {.rules = game % 4 == 0 ? RuleSet::Atari : RuleSet::Modern}};
            Round round(catalog::startGame(board, record.settings.rules));
            round.setPaused(false, {});
            Millis now{};
            for (int tries = 0; tries < 60; ++tries) {
                const Cell cell = board.ground.size().cellAt(random.below(30));
                const Move move{
                    static_cast<MoveKind>(random.between(int(MoveKind::Dig), int(MoveKind::Redo))),
                    cell};
                now += Millis(random.below(3) * 10);
                const bool moved = round.play(move, now) != Event::None;
                const auto idle = static_cast<Input>(random.below(int(Input::IdleChord) + 1));
                extend(record.trace, {round.elapsed(now), moved ? Input::Click : idle,
                                      FinePlace::middleOf(cell)});
            }
            record.history = round.history(now);
            catalog::Record again = throughRawvf(record);
            again.settings = record.settings;
            QVERIFY(endOf(again) == endOf(record));
        }
    }
};

FLAGDAY_SUITE(ReplaysTest)

} // namespace flagday::formats

#include "replays_test.moc"

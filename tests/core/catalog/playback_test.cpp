#include "core/catalog/games.h"
#include "core/catalog/playback.h"
#include "core/play/round.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace flagday::test {

class PlaybackTest : public QObject {
    Q_OBJECT

    const catalog::Record record_{{minedBoard("*../..*")},
                                  {},
                                  {{{Millis(0), {MoveKind::Dig, {1, 0}}},
                                    {Millis(500), {MoveKind::Flag, {0, 0}}},
                                    {Millis(500), {MoveKind::Undo}},
                                    {Millis(900), {MoveKind::Dig, {0, 1}}}},
                                   Millis(900)}};

private slots:
    void showsTheSameBoardWhicheverWayItCame() {
        const QStringList boards{"###/###", "#2#/###", "F2#/###", "#2#/###", "#2#/1##"};
        catalog::Playback playback(record_);
        for (const int moves : {4, 2, 3, 0, 1, 4, 1}) {
            playback.seek(moves);
            QCOMPARE(playback.played(), moves);
            QCOMPARE(rowsOf(playback.picture()), boards[moves]);
        }
    }

    void anySeekShowsWhatThePlayerSaw() {
        Random random(2);
        for (int game = 0; game < 20; ++game) {
            const catalog::Board board = *catalog::deal(
                {static_cast<GameId>(game % 2), {5, 5}, 3, Deal::Random}, std::nullopt, random);
            Round round(catalog::startGame(board, RuleSet::Modern));
            round.setPaused(false, {});
            std::vector<std::pair<QString, Event>> seen{
                {rowsOf(round.picture({}, {})), Event::None}};
            for (int turn = 0; turn < 600; ++turn) {
                const Move move{MoveKind(random.below(10)), {random.below(5), random.below(5)}};
                if (const Event event = round.play(move, {}); event != Event::None) {
                    seen.emplace_back(rowsOf(round.picture({}, {})), event);
                }
            }
            catalog::Playback playback({{board}, {}, round.history({})});
            for (int turn = 0; turn < 100; ++turn) {
                const int from = playback.played();
                const int to = random.below(playback.length() + 1);
                QCOMPARE(playback.seek(to), to == from ? Event::None : seen[to].second);
                QCOMPARE(rowsOf(playback.picture()), seen[to].first);
            }
        }
    }

    void passesAMoveThatTheRulesRefuse() {
        catalog::Record record = record_;
        record.history.moves[1].move.cell = {1, 0};
        catalog::Playback playback(record);
        QCOMPARE(playback.seek(2), Event::None);
        playback.seek(4);
        QCOMPARE(rowsOf(playback.picture()), "#2#/1##");
    }

    void stopsAtEitherEnd() {
        catalog::Playback playback(record_);
        QCOMPARE(playback.seek(99), Event::Dug);
        QCOMPARE(playback.played(), 4);
        QCOMPARE(playback.seek(-1), Event::None);
        QCOMPARE(playback.played(), 0);
    }

    void findsTheMovesMadeByAMoment() {
        const catalog::Playback playback(record_);
        QCOMPARE(playback.playedBy(Millis(-1)), 0);
        QCOMPARE(playback.playedBy(Millis(499)), 1);
        QCOMPARE(playback.playedBy(Millis(500)), 3);
    }
};

FLAGDAY_SUITE(PlaybackTest)

} // namespace flagday::test

#include "playback_test.moc"

#include "core/catalog/playback.h"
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

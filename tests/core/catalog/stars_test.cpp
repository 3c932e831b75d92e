#include "core/catalog/stars.h"
#include "core/play/round.h"
#include "core/rwb/game.h"
#include "tests/core/rwb/solver/boards.h"
#include "tests/support/suite.h"

namespace flagday::catalog {

class StarsTest : public QObject {
    Q_OBJECT

    /// A board that RRRD wins. The letters are its moves, with Z for undo and Y for redo.
    static Record recordOf(bool shown, const QString& letters) {
        const rwb::Board hidden = rwb::samples::boardOf("@RRR/BBBR");
        Record record{{shown ? rwb::samples::allShown(hidden) : hidden}};
        Round round(startGame(record.puzzle.board, RuleSet::Modern));
        round.setPaused(false, {});
        for (const QChar letter : letters) {
            const auto index = QStringView(u"UDLRF").indexOf(letter);
            const Cell player = round.game().picture({}).cursor;
            round.play(index >= 0 ? rwb::recorded(static_cast<rwb::Move>(index), player)
                                  : Move{letter == u'Z' ? MoveKind::Undo : MoveKind::Redo},
                       {});
        }
        record.history = round.history({});
        return record;
    }

private slots:
    void followTheRules_data() {
        QTest::addColumn<bool>("shown");
        QTest::addColumn<QString>("letters");
        QTest::addColumn<int>("par");
        QTest::addColumn<bool>("hinted");
        QTest::addColumn<int>("moves");
        QTest::addColumn<int>("stars");
        QTest::newRow("at par") << true << "RRRD" << 4 << false << 4 << 3;
        QTest::newRow("under par") << false << "RRRD" << 5 << false << 4 << 3;
        QTest::newRow("one over") << true << "RRRD" << 3 << false << 4 << 2;
        QTest::newRow("half as much again") << true << "FFRRRD" << 4 << false << 6 << 2;
        QTest::newRow("just beyond that") << true << "FFFFRRRD" << 5 << false << 8 << 1;
        QTest::newRow("bumps are free") << false << "DRDRDRD" << 4 << false << 4 << 3;
        QTest::newRow("a hint") << true << "RRRD" << 4 << true << 4 << 1;
        QTest::newRow("undone, all shown") << true << "FZFZFZRRRD" << 4 << false << 4 << 3;
        QTest::newRow("undone, hidden") << false << "FZFZFZRRRD" << 4 << false << 7 << 1;
        QTest::newRow("an undone bump") << false << "DZRRRD" << 4 << false << 4 << 3;
        QTest::newRow("redone") << false << "RZYRRD" << 4 << false << 4 << 3;
        QTest::newRow("not won") << true << "RRR" << 4 << false << 3 << 0;
        QTest::newRow("not won, with a hint") << true << "RRR" << 4 << true << 3 << 0;
        QTest::newRow("no par") << false << "FFFFRRRD" << 0 << false << 8 << 3;
        QTest::newRow("no par, with a hint") << false << "RRRD" << 0 << true << 4 << 1;
    }

    void followTheRules() {
        QFETCH(bool, shown);
        QFETCH(QString, letters);
        QFETCH(int, par);
        QFETCH(bool, hinted);
        Record record = recordOf(shown, letters);
        record.history.hints = hinted ? 1 : 0;
        QTEST(countedMoves(record), "moves");
        QTEST(starsOf(record, par > 0 ? std::optional(par) : std::nullopt), "stars");
    }
};

FLAGDAY_SUITE(StarsTest)

} // namespace flagday::catalog

#include "stars_test.moc"

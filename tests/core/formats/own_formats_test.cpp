#include "core/formats/board_text.h"
#include "core/formats/record_text.h"
#include "core/formats/share_code.h"
#include "tests/core/formats/samples.h"

namespace flagday::formats {

class OwnFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void textsCodesAndPacksRoundTrip() {
        Random random(1);
        Contents pack{.title = "A <pack>"};
        for (int round = 0; round < 200; ++round) {
            const catalog::Puzzle puzzle = randomPuzzle(random);
            QVERIFY2(readsAs(writeText(puzzle).toUtf8(), puzzle), qPrintable(writeText(puzzle)));
            QVERIFY2(readsAs(shareCode(puzzle).toUtf8(), puzzle), qPrintable(writeText(puzzle)));
            pack.puzzles.push_back(puzzle);
        }
        QVERIFY(*read(writePack(pack.puzzles, pack.title).toUtf8()) == pack);
    }

    void recordsRoundTrip() {
        Random random(2);
        for (int round = 0; round < 100; ++round) {
            catalog::Record record{randomPuzzle(random, 8),
                                   {Origin(random.below(4)), RuleSet(random.below(2)),
                                    Deal(random.below(2)), random.coin(), random.coin()},
                                   {{}, Millis(random.below(1 << 30)), random.coin(), round},
                                   random.coin()};
            for (int move = random.below(20); move > 0; --move) {
                record.history.moves.push_back(
                    {Millis(random.below(1 << 30)),
                     {MoveKind(random.below(10)), {random.below(3), random.below(3)}}});
            }
            QVERIFY(*readRecord(writeRecord(record)) == record);
        }
    }
};

FLAGDAY_SUITE(OwnFormatsTest)

} // namespace flagday::formats

#include "own_formats_test.moc"

#include "core/formats/export.h"
#include "core/formats/grid/checks.h"
#include "core/formats/limits.h"
#include "core/formats/native/board_text.h"
#include "core/formats/native/draft_text.h"
#include "core/formats/native/record_text.h"
#include "core/formats/native/share_code.h"
#include "tests/core/formats/samples.h"
#include "tests/support/boards.h"

namespace flagday::formats {

/// Holes, clues and notes.
class VersionTwoTest : public QObject {
    Q_OBJECT

    static catalog::Puzzle arch() {
        return {test::minedBoard("_.o_/.*o./..*."), "Arch", "Flag Day", "Start from the 2."};
    }

    static sweeper::Board randomShape(Random& random, Size size) {
        while (true) {
            sweeper::Board board = randomMines(random, size);
            const int holes = random.below(4);
            const int clues = random.below(4);
            for (const Cell cell : CellsOf(size)) {
                if (random.below(8) < holes && cell != board.start) {
                    board.ground[cell] = sweeper::Ground::Hole;
                } else if (random.below(8) < clues && board.ground[cell] == sweeper::Ground::Safe) {
                    board.clues.push_back(cell);
                }
            }
            if (checked(board)) {
                return board;
            }
        }
    }

private slots:
    void everyFormatRoundTrips() {
        const std::array notes{"", "a: b", "<i>x</i> 旗", "---", "shown:", "> ```", "flagday 1"};
        Random random(1);
        Contents pack{.title = "Shapes"};
        for (int round = 0; round < 300; ++round) {
            catalog::Puzzle puzzle = randomPuzzle(random, 12);
            puzzle.note = notes.at(random.below(notes.size()));
            if (round % 4 != 0) {
                puzzle.board = randomShape(random, catalog::sizeOf(puzzle.board));
            }
            QVERIFY2(readsAs(writeText(puzzle).toUtf8(), puzzle), qPrintable(writeText(puzzle)));
            QVERIFY2(readsAs(shareCode(puzzle).toUtf8(), puzzle), qPrintable(writeText(puzzle)));
            QVERIFY(readRecord(writeRecord({puzzle}))->puzzle == puzzle);
            const catalog::GameDraft draft{catalog::gameOf(puzzle.board), catalog::draftOf(puzzle)};
            QVERIFY(*readDraft(writeDraft(draft.game, draft.draft)) == draft);
            QVERIFY(*catalog::puzzleOf(draft.game, draft.draft) == puzzle);
            pack.puzzles.push_back(puzzle);
        }
        QVERIFY(*read(writePack(pack.puzzles, pack.title).toUtf8()) == pack);
    }

    void theLargestBoardWithTheLongestWordsHasACode() {
        Random random(2);
        const std::string label = QByteArray("🚩").repeated(maxLabelLength).toStdString();
        const catalog::Puzzle puzzle{randomShape(random, {255, 255}), label, label,
                                     QByteArray("🚩").repeated(maxNoteLength).toStdString()};
        QVERIFY(!std::get<sweeper::Board>(puzzle.board).isPlain());
        QVERIFY(readsAs(shareCode(puzzle).toUtf8(), puzzle));
    }

    void theFixturesOpenAndAreWrittenAlike() {
        QVERIFY(readsAs(fixture("text-2.flagday"), arch()));
        QCOMPARE(writeText(arch()).toUtf8(), fixture("text-2.flagday"));
        QVERIFY(writeRecord({arch()}).startsWith("flagday replay 2\n"));
        QVERIFY(readsAs(fixture("codes-2.txt"), arch()));
        QCOMPARE(shareCode(arch()).toUtf8(), fixture("codes-2.txt").trimmed());
        edit::Draft draft = catalog::draftOf(arch());
        draft.author.clear();
        QVERIFY(readDraft(fixture("draft-2.txt"))->draft == draft);
        QCOMPARE(writeDraft(GameId::Sweeper, draft), fixture("draft-2.txt"));
    }

    void aBoardThatNeedsNothingNewIsWrittenAsBefore() {
        const Contents pack = *read(fixture("pack-1.flagday"));
        QCOMPARE(writeText(pack.puzzles[0]).toUtf8(), fixture("text-1.flagday"));
        QCOMPARE(*write(pack, Format::Code), fixture("codes-1.txt"));
        QVERIFY(write(pack, Format::Text)->startsWith("flagday 1\n"));
        const auto draft = readDraft(fixture("draft-1.txt"));
        QCOMPARE(writeDraft(draft->game, draft->draft), fixture("draft-1.txt"));
    }

    void holesAndCluesHaveTheirOwnScoreTables() {
        QCOMPARE(layoutDigest(arch().board).toHex().first(16), "bc781700825ddd0d");
        QSet<QByteArray> digests;
        for (const char* rows : {"..*/...", "_.*/...", "o.*/...", ".o*/...", "@.*/..."}) {
            digests << layoutDigest(test::minedBoard(rows));
        }
        QCOMPARE(digests.size(), 5);
    }

    void aCodeWithTheWrongVersionIsDamaged() {
        QCOMPARE(refusalOf(shareCode(arch()).toLatin1().replace(0, 4, "FDY1")), Code::DamagedCode);
    }

    void refusesBadCluesWhereTheyStand_data() {
        addRefusalColumns();
        addRefusal("flagday 2\n_.*\n...\nshown:\n.##\n...", Code::BadClue, {5, 3});
        addRefusal("flagday 2\n_.*\n...\nshown:\n#..\n...", Code::BadClue, {5, 1});
        addRefusal("flagday 2\n..*\n.._\nshown:\n#..\n...", Code::NothingToDig, {4, 1});
        addRefusal("flagday 2\n..*\n...\nshown:\n#..", Code::ShownMismatch, {4, 1});
        addRefusal("flagday 2\ngame: rwb\nR@\nB_", Code::StrayCharacter, {4, 2});
        addRefusal("flagday 2\ngame: sweeper\n*_\n__", Code::NoSafeCell, {2, 0});
        addRefusal("{\"rows\":[\"*.\",\"..\"], \"shown\":[\"#.\",\"..\"]}", Code::BadValue,
                   {1, 22});
    }
    void refusesBadCluesWhereTheyStand() { compareRefusal(); }

    void aNoteHasALimitedLengthAndStaysANote() {
        const QByteArray longest = QByteArray("é").repeated(maxNoteLength);
        QCOMPARE(read("flagday 2\nnote: " + longest + "\nR@/BB")->puzzles[0].note,
                 longest.toStdString());
        QCOMPARE(refusalOf("flagday 2\nnote: x" + longest + "\nR@/BB"), Code::NoteTooLong);
        catalog::Puzzle sly = arch();
        sly.note = "a\ntitle: b";
        QCOMPARE(read(writeText(sly).toUtf8())->puzzles[0].note, "a\ntitle: b");
    }

    void aBareGridHasHolesOnlyBesideSafeCells() {
        for (const char* text :
             {"_.../.*../..*.", "_...\n.*..\n..*.", "my_board\n_ . . .\n. * . .\n. . * .",
              "_,0,0,0\n0,1,0,0\n0,0,1,0"}) {
            QCOMPARE(gridIn(read(text)), "_.../.*../..*.");
        }
        QCOMPARE(gridIn(read("_.../.*..")), "_.../.*..");
        QCOMPARE(gridIn(read("_.*./..._")), ".*./...");
        QCOMPARE(refusalOf("1*1_\n111_\n____"), Code::StrayCharacter);
    }

    void jsonHoldsThemToo() {
        const QByteArray json =
            "{'rows': ['_.._', '.*..', '..*.'], 'shown': ['..#.', '..#.', '....'], "
            "'title': 'Arch', 'author': 'Flag Day', 'note': 'Start from the 2.'}";
        QVERIFY(readsAs(QByteArray(json).replace('\'', '"'), arch()));
    }

    void otherProgramsFormatsSayWhatTheyDrop() {
        const Contents contents{{{arch().board, "", "", "Read me"}}};
        for (const Format format : {Format::Mbf, Format::HexMbf, Format::Tatham, Format::Ptt}) {
            QCOMPARE(lossesOf(contents, format),
                     (std::vector{Loss::Note, Loss::Holes, Loss::Clues}));
            QCOMPARE(gridIn(read(*write(contents, format))), "..../.*../..*.");
        }
        QCOMPARE(lossesOf(contents, Format::Xex), std::vector{Loss::Note});
        QVERIFY(lossesOf(contents, Format::Code).empty());
    }
};

FLAGDAY_SUITE(VersionTwoTest)

} // namespace flagday::formats

#include "version_two_test.moc"

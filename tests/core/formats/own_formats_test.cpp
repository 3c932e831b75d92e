#include "core/formats/export.h"
#include "core/formats/labels.h"
#include "core/formats/limits.h"
#include "core/formats/native/board_text.h"
#include "core/formats/native/record_text.h"
#include "core/formats/native/share_code.h"
#include "tests/core/formats/samples.h"

#include <QTemporaryDir>
#include <QUrl>

namespace flagday::formats {

class OwnFormatsTest : public QObject {
    Q_OBJECT

    static catalog::Puzzle stripes() {
        auto board = std::get<rwb::Board>(read("RRBB/R@BR/BBRR")->puzzles.front().board);
        board.flip = rwb::FlipRule::Shown;
        board.squares[{0, 0}].shown = true;
        return {board, "Stripes", "Flag Day"};
    }

    static catalog::Puzzle corner() { return {read("@.../...*")->puzzles.front().board, "Café"}; }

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
                                    Deal(random.below(3)), random.coin(),
                                    static_cast<Access>(random.below(3))},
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

    void versionOneStillOpens() {
        const Contents pack = *read(fixture("pack-1.flagday"));
        QCOMPARE(pack.title, "Two small boards");
        QVERIFY(pack.puzzles == (std::vector{stripes(), corner()}));
        QVERIFY(readsAs(fixture("text-1.flagday"), stripes()));
        QVERIFY(read(fixture("codes-1.txt"))->puzzles == pack.puzzles);

        const History moves{{{Millis(0), {MoveKind::Dig, {0, 0}}},
                             {Millis(700), {MoveKind::Flag, {3, 1}}},
                             {Millis(900), {MoveKind::Undo}},
                             {Millis(1520), {MoveKind::Dig, {3, 0}}}},
                            Millis(1520),
                            true,
                            7};
        RoundSettings settings{Origin::Designed, RuleSet::Modern, Deal::Random, false,
                               Access::Switch};
        QVERIFY(read(fixture("replay-1.flagday"))->replay ==
                (catalog::Record{corner(), settings, moves}));
        settings.access = Access::Dwell;
        QVERIFY(read(fixture("replay-2.flagday"))->replay ==
                (catalog::Record{corner(), settings, moves}));
        QCOMPARE(writeRecord({corner(), settings, moves}), fixture("replay-2.flagday"));
        const Trace trace{{Millis(0), Input::Click, {8, 9}},
                          {Millis(16), Input::Move, {11, -3}},
                          {Millis(700), Input::Click, {56, 24}},
                          {Millis(800), Input::AimAround, {56, 24}},
                          {Millis(820), Input::IdleChord, {56, 24}}};
        const QByteArray traced = fixture("replay-2-traced.flagday");
        QCOMPARE(writeRecord({corner(), settings, moves, false, trace}), traced);
        QVERIFY(read(traced)->replay->trace == trace);
        for (const char* line : {"-1 0,0", "1 0", "1 99999,0", "1 0,0 wave"}) {
            QCOMPARE(refusalOf(traced + line), Code::BadValue);
        }
    }

    void aDigestKnowsLayoutAndRulesAndNeverChanges() {
        QCOMPARE(layoutDigest(corner().board).toHex().first(16), "f70eb2cb133f55da");
        rwb::Board board = std::get<rwb::Board>(stripes().board);
        QSet<QByteArray> digests{layoutDigest(board)};
        board.flip = rwb::FlipRule::All;
        digests << layoutDigest(board);
        board.squares[{3, 2}].shown = true;
        digests << layoutDigest(board);
        board.squares[{3, 2}].colour = rwb::Colour::Blue;
        digests << layoutDigest(board);
        QCOMPARE(digests.size(), 4);
    }

    void aCodeSurvivesChatPrograms() {
        const QString code = shareCode(stripes());
        const QString head = code.first(20);
        const QString tail = code.sliced(20);
        const QStringList messages{code.toLower(),
                                   "\"" + code + "\".",
                                   "“" + code + "”",
                                   "`" + code + "`",
                                   "Try " + code + " and tell me",
                                   head + "\r\n  " + tail,
                                   "> " + head + "\n> " + tail,
                                   head + QChar(QChar::SoftHyphen) + tail,
                                   code.split("").join('\n')};
        for (const QString& message : messages) {
            QVERIFY2(readsAs(message.toUtf8(), stripes()), qPrintable(message));
        }
    }

    void aDamagedCodeIsRefused() {
        const QByteArray code = shareCode(corner()).toLatin1();
        for (qsizetype index = 0; index < code.size(); ++index) {
            QVERIFY(!read(code.first(index)));
            QVERIFY(!read(QByteArray(code).remove(index, 1)));
            for (const char symbol : QByteArray("0123456789ABCDEFGHIJKLMNOPQRSTUVWX*@")) {
                QByteArray changed = code;
                changed[index] = symbol;
                QVERIFY2(changed == code || !read(changed), changed);
                const QByteArray longer = QByteArray(code).insert(index + 1, symbol);
                QVERIFY2(!read(longer) || readsAs(longer, corner()), longer);
            }
        }
        QCOMPARE(refusalOf(code + '0'), Code::DamagedCode);
    }

    void aReplayIsCheckedMoveByMove() {
        const QByteArray replay = fixture("replay-1.flagday");
        const auto error = read(QByteArray(replay).replace("flag 3,1", "flag 0,0")).error();
        QCOMPARE(error.code, Code::IllegalMove);
        QCOMPARE(error.found, 2);
        QCOMPARE(refusalOf(QByteArray(replay).replace("flag 3,1", "flag 9,9")), Code::IllegalMove);
        QCOMPARE(refusalOf(QByteArray(replay).replace("700 flag", "950 flag")),
                 Code::MoveOutOfOrder);
        QCOMPARE(refusalOf(QByteArray(replay).replace("ms: 1520", "ms: 1519")), Code::MoveAfterEnd);
        QCOMPARE(refusalOf(QByteArray(replay).replace("flag 3,1", "flag")), Code::BadMove);
        QCOMPARE(refusalOf(replay.first(replay.lastIndexOf("---"))), Code::Damaged);
    }

    void aReplayOpensHoweverManyUndosItHas() {
        Random random(7);
        for (const auto& [board, move] :
             {std::pair<catalog::Board, Move>{randomSquares(random, {32, 32}), {MoveKind::Flip}},
              {randomMines(random, {255, 255}), {MoveKind::Dig, {9, 9}}}}) {
            catalog::Record record{{board}};
            for (int turn = 0; turn < 10'000; ++turn) {
                for (const Move next :
                     {move, {MoveKind::Undo}, {MoveKind::Redo}, {MoveKind::Undo}}) {
                    record.history.moves.push_back({Millis(0), next});
                }
            }
            QVERIFY(read(writeRecord(record))->replay == record);
        }
    }

    void writesNoPackThatItWouldRefuse() {
        const auto refusal = [](const catalog::Puzzle& puzzle, int count, Format format) {
            const auto bytes = write({std::vector(count, puzzle)}, format);
            return bytes ? std::nullopt : std::optional(std::get<ExportError>(bytes.error()));
        };
        Random random(3);
        const catalog::Puzzle largest{randomMines(random, {255, 255})};
        for (const Format format : {Format::Text, Format::Code}) {
            QCOMPARE(refusal(corner(), maxBoardsInPack + 1, format), ExportError::TooManyBoards);
            QCOMPARE(refusal(largest, 1300, format), ExportError::TooLarge);
        }
        QCOMPARE(read(*write({std::vector(256, largest)}, Format::Text))->puzzles.size(), 256U);
        // The cells of these would fit, but not with their titles.
        const catalog::Puzzle titled{randomMines(random, {40, 40}), std::string(100, 'a')};
        QCOMPARE(refusal(titled, maxBoardsInPack, Format::Text), ExportError::TooLarge);
    }

    void longReadsReportProgressAndStop() {
        const Contents pack{std::vector(50, corner())};
        catalog::Record record{stripes()};
        record.history.moves.assign(50'000, {Millis(0), {MoveKind::Flip}});
        for (const QByteArray& bytes :
             {*write(pack, Format::Text), *write(pack, Format::Code), writeRecord(record),
              QByteArray(R"({"rows": ["*.", ".."]})").repeated(50)}) {
            std::atomic<int> progress = 0;
            std::stop_source stop;
            QVERIFY(read(bytes, {}, {stop.get_token(), &progress}));
            QVERIFY(progress > 900);
            stop.request_stop();
            QCOMPARE(read(bytes, {}, {stop.get_token()}).error().code, Code::Cancelled);
        }
    }

    void readsAMoveHoweverItIsSpaced() {
        QCOMPARE(readMove(u" 15\tDIG  3 , 4 "), (TimedMove{Millis(15), {MoveKind::Dig, {3, 4}}}));
        for (const QString bad :
             {"", "dig 3,4", "15dig 3,4", "15 dig", "15 dig 3", "15 dig 3,,4", "15 dig 3,4 x",
              "15 dug 3,4", "15 dig 3,1000", "-1 flip", "1234567890123 flip"}) {
            QVERIFY2(!readMove(bad), qPrintable(bad));
        }
    }

    void refusesABadHeaderByName() {
        QCOMPARE(refusalOf("flagday 4\nR@/BB"), Code::NewerVersion);
        QCOMPARE(refusalOf("flagday replay 4\n"), Code::NewerVersion);
        QCOMPARE(refusalOf("FDY4000"), Code::NewerVersion);
        QCOMPARE(refusalOf("flagday 1\ngame: rwb\n"), Code::NoGrid);
        QCOMPARE(refusalOf("flagday 1\ngame: chess\nR@/BB"), Code::BadValue);
        QCOMPARE(refusalOf("flagday 1\ngame: sweeper\nR@/BB"), Code::StrayCharacter);
        QCOMPARE(refusalOf("flagday 1\nflip: all\n*./.."), Code::BadValue);
        QCOMPARE(refusalOf("flagday 1\ntitle: a\nTitle: b\nR@/BB"), Code::RepeatedKey);
        QCOMPARE(refusalOf("flagday 1\nR@/BB\nshown:\n##/#"), Code::ShownMismatch);
        QCOMPARE(gridIn(read("flagday 1\n\n flp: shown\nR@/BB")),
                 "At line 3, column 2: The key \"flp\" is not known here.");
        QCOMPARE(
            refusalOf("flagday 1\n" + QByteArray("R@/BB\n---\n").repeated(maxBoardsInPack + 1)),
            Code::TooManyBoards);
    }

    void labelsAreOneLineOfLimitedLength() {
        const QByteArray longest = QByteArray("🚩").repeated(maxLabelLength);
        QCOMPARE(read("flagday 1\nauthor: " + longest + "\nR@/BB")->puzzles[0].author,
                 longest.toStdString());
        QCOMPARE(refusalOf("flagday 1\nauthor: x" + longest + "\nR@/BB"), Code::LabelTooLong);
        QCOMPARE(refusalOf("y" + longest + "\nR@/BB"), Code::LabelTooLong);
        const catalog::Puzzle sly{corner().board, "a\ngame: rwb\x1b"};
        QVERIFY(readsAs(writeText(sly).toUtf8(), {corner().board, "a game: rwb"}));
    }

    void aTitleMakesASafeFileName() {
        QCOMPARE(safeFileName("../x"), "x");
        QCOMPARE(safeFileName("<b>x</b>"), "b-x-b");
        QCOMPARE(safeFileName("Víctor's 旗"), "Víctor-s-旗");
        QCOMPARE(safeFileName(".."), "board");
        QCOMPARE(safeFileName("NUL"), "board-NUL");
        QVERIFY(safeFileName(QByteArray("𠀀").repeated(100).toStdString()).toUtf8().size() < 245);
    }

    void anInputIsAPathAUrlOrTheBoardItself() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a b.flagday");
        QVERIFY(!writeFile(path, "R@/BB"));
        QCOMPARE(gridIn(readInput(path)), "R@/BB");
        QCOMPARE(gridIn(readInput(QUrl::fromLocalFile(path).toEncoded() + "\r\n")), "R@/BB");
        QCOMPARE(gridIn(readInput("*./..")), "*./..");
        QCOMPARE(readInput(folder.filePath("missing.mbf")).error().code, Code::NoSuchInput);
        QCOMPARE(readInput("../1.mbf").error().code, Code::NoSuchInput);
        QCOMPARE(readInput(folder.path()).error().code, Code::CannotOpen);
        QVERIFY(writeFile(folder.filePath("no/such/folder"), "x"));
    }
};

FLAGDAY_SUITE(OwnFormatsTest)

} // namespace flagday::formats

#include "own_formats_test.moc"

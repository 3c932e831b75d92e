#include "core/formats/export.h"
#include "core/formats/foreign/position.h"
#include "tests/core/formats/samples.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace flagday::formats {

class ForeignTest : public QObject {
    Q_OBJECT

    static QByteArray sample(const QString& name) {
        return test::readFile(test::sharedPath("mines/" + name.toStdString()));
    }

    static QByteArray written(const catalog::Board& board, Format format) {
        return *write(Contents{{{board}}}, format);
    }

    /// The name is withheld, as it is on standard input.
    static void compareWithRow(const QMap<QString, QString>& row) {
        const auto contents = read(sample(row["file"]));
        QVERIFY2(contents, qPrintable(row["file"] + ": " + gridIn(contents)));
        const auto& board = std::get<sweeper::Board>(contents->puzzles.front().board);
        QCOMPARE(rowsOf(board).join(u'/'), row["layout"]);
        QCOMPARE(sweeper::measureBoard(board).bbbv, row["3bv"].toInt());
        QCOMPARE(sweeper::measureBoard(board).openings, row["openings"].toInt());
        QCOMPARE(board.start ? QString::number(board.start->x) : "-", row.value("start_x", "-"));
        QCOMPARE(board.start ? QString::number(board.start->y) : "-", row.value("start_y", "-"));
    }

private slots:
    void readsEverySampleBoard() {
        REQUIRE_SHARED();
        const auto rows = test::readTable(test::sharedPath("mines/boards.tsv"));
        QVERIFY(rows.size() > 40);
        std::ranges::for_each(rows, compareWithRow);
    }

    void readsTheBoardOfEverySampleReplay() {
        REQUIRE_SHARED();
        const auto rows = test::readTable(test::sharedPath("mines/replays.tsv"));
        QVERIFY(rows.size() > 30);
        std::ranges::for_each(rows, compareWithRow);
    }

    void writesWhatTheOtherProgramsWrote() {
        REQUIRE_SHARED();
        int compared = 0;
        for (const auto& row : test::readTable(test::sharedPath("mines/boards.tsv"))) {
            if (row["format"] == "tatham-m" || row["format"] == "ptt") {
                // JSMinesweeper spells out the size of Expert, where the short form will do.
                const QByteArray theirs = sample(row["file"]).replace("b=3016&", "b=3&");
                const Format format = row["format"] == "ptt" ? Format::Ptt : Format::Tatham;
                QCOMPARE(write(*read(theirs), format)->trimmed(), theirs.trimmed());
                ++compared;
            }
        }
        QVERIFY(compared > 20);
    }

    void everyFormatRoundTrips() {
        Random random(3);
        for (int round = 0; round < 60; ++round) {
            const int longest = round < 2 ? sweeper::maxSide : 20;
            sweeper::Board board =
                randomMines(random, {random.between(2, longest), random.between(2, longest)});
            QVERIFY(readsAs(written(board, Format::Tatham), {board}));
            board.start.reset();
            for (const Format format : {Format::Mbf, Format::HexMbf, Format::Ptt}) {
                QVERIFY2(readsAs(written(board, format), {board}), written(board, format));
            }
        }
    }

    void readsAnMbfThatBeginsLikeAByteOrderMark() {
        Random random(4);
        const sweeper::Board board{randomMines(random, {255, 254}).ground};
        QVERIFY(readsAs(written(board, Format::Mbf), {board}));
    }

    void readsTypedForms_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("grid");
        const auto add = [](const char* text, const char* grid) {
            QTest::newRow(QByteArray(text).toPercentEncoding()) << QByteArray(text) << grid;
        };
        add("03 02 00 01 02 01", ".../..*");
        add("0302\r\n0001\r\n0201", ".../..*");
        add("0A0200010901", "........../.........*");
        add("3x2:0,0,u04", "@../..*");
        add("3x2n1a:04", ".../..*");
        add("3:u\n008", ".../.../..*");
        add("\"3x2:0,0,u04\".", "@../..*");
        add("https://example.org/mines.html#3x2%3A0%2C0%2Cu04", "@../..*");
        add("<https://example.org/#/game?b=32&m=0G>.", ".../..*");
        add("?m=0g&b=0302", ".../..*");
        add("3x2x1\r\n01H\r\n01F\r\n", ".../..*");
        add("1x2x1\n11211", ".*.*./.....");
        add("12:30\n*.\n..", "*./..");
    }

    void readsTypedForms() {
        QFETCH(QByteArray, text);
        QTEST(gridIn(read(text)), "grid");
    }

    void refusesByName() {
        QCOMPARE(refusalOf("9x9n10#12345"), Code::SeedOnly);
        QCOMPARE(refusalOf("https://example.org/mines.html#9x9n10%2312345"), Code::SeedOnly);
        QCOMPARE(refusalOf("9x9n10:r10,u,0123abcd"), Code::SeedOnly);
        QCOMPARE(refusalOf("3x2:u040"), Code::WrongLength);
        QCOMPARE(refusalOf("3x2:2,1,u04"), Code::BadStart);
        QCOMPARE(refusalOf("3x2:3,0,u04"), Code::BadStart);
        QCOMPARE(refusalOf("99999x99999:u04"), Code::BadSize);
        QCOMPARE(refusalOf("SAVEFILE:1:x\nGAME    :3:Net\n"), Code::OtherPuzzle);
        QCOMPARE(refusalOf("SAVEFILE:1:x\nGAME    :5:Mines\n"), Code::Damaged);
        QCOMPARE(refusalOf("?b=32&m=0"), Code::WrongLength);
        QCOMPARE(refusalOf("?b=32&m=0z"), Code::Damaged);
        QCOMPARE(refusalOf("03 02 00 02 02 01"), Code::WrongLength);
        QCOMPARE(refusalOf("10 10 00 01\n01 01 00 00"), Code::WrongLength);
        QCOMPARE(refusalOf("03 02 00 01 03 01"), Code::MineOffBoard);
        QCOMPARE(refusalOf("03 02 00 02 02 01 02 01"), Code::MineTwice);
        QCOMPARE(refusalOf("03 02 00 00"), Code::NoMine);
        QCOMPARE(refusalOf(QByteArray::fromHex("0302000202"), "a.ABF"), Code::WrongLength);
        QCOMPARE(refusalOf("Width: 2\nHeight: 2\nMines: 2\nBoard:\n*0\n00\n"), Code::MineCount);
        QCOMPARE(refusalOf("3x2x1\n01H\n01H\n"), Code::PositionOnly);
        QCOMPARE(refusalOf("3x2x1\n01H\nF1H\n"), Code::WrongFlags);
    }

    void readsAPosition() {
        const auto position = readPosition("3x2x4\n08H\nF?M\n");
        QCOMPARE(position->mines, 4);
        QVERIFY(std::ranges::equal(position->clues, std::array{0, 8, -1, -1, -1, -1}));
        QCOMPARE(readPosition("3x2x1\n01H\n").error().code, Code::RowCount);
        QCOMPARE(readPosition("3x2x1\n01H\n09H").error().place, (Place{3, 2}));
        QCOMPARE(readPosition("01H\n01H").error().code, Code::NotAPosition);
    }

    void readsEverySamplePosition() {
        REQUIRE_SHARED();
        const QStringList names = QDir(test::sharedPath("mines/positions")).entryList({"*.mine"});
        QVERIFY(!names.isEmpty());
        for (const QString& name : names) {
            const QByteArray bytes = sample("positions/" + name);
            QCOMPARE(readPosition(bytes)->clues.count(sweeper::hiddenClue), bytes.count('H'));
        }
    }

    void saysWhatAnExportDrops() {
        const Contents contents = *read("flagday 1\ntitle: T\nauthor: A\n@.\n.*");
        using enum Loss;
        QCOMPARE(lossesOf(contents, Format::Mbf), (std::vector{Title, Author, Start}));
        QCOMPARE(lossesOf(contents, Format::Tatham), (std::vector{Title, Author}));
        QVERIFY(lossesOf(contents, Format::Code).empty());
        QVERIFY(lossesOf(*read("..\n.*"), Format::Ptt).empty());
        QCOMPARE(write(*read("@R/RB"), Format::Mbf).error(), Refusal(ExportError::SweeperOnly));
    }

    void spoilersGiveTheMineCountAndFitOneMessage() {
        const auto spoilersOf = [](const QByteArray& grid) {
            return write(*read(grid), Format::Spoilers);
        };
        QCOMPARE(*spoilersOf("**\n*."), "Mines: 3\n||💣||||💣||\n||💣||||3\uFE0F\u20E3||\n");
        QCOMPARE(gridIn(read(*spoilersOf("_*\n*."))), "_*/*.");
        const Refusal tooLong(ExportError::TooLongForChat);
        QVERIFY(spoilersOf(QByteArray("*........\n").repeated(11)));
        QCOMPARE(spoilersOf(QByteArray("*.........\n").repeated(10)).error(), tooLong);
        // Here the start leaves one cell hidden, and the cells in sight are too many.
        const QByteArray open = (QByteArray(50, '.') + '\n').repeated(50).replace(0, 1, "@");
        QCOMPARE(spoilersOf(open.chopped(2) + '*').error(), tooLong);
    }

    /// Given a whole ID, `--generate` checks it and prints it again.
    void tathamsMinesAcceptsOurIds() {
        const QString mines = QStandardPaths::findExecutable("sgt-mines", {"/usr/games"});
        SKIP_UNLESS(!mines.isEmpty(), "sgt-puzzles is not installed");
        const auto accepts = [&](const QByteArray& id) {
            QProcess process;
            process.start(mines, {"--generate", "1", id});
            return process.waitForFinished() && process.readAllStandardOutput().trimmed() == id;
        };
        Random random(5);
        for (int round = 0; round < 6; ++round) {
            const Size size{random.between(4, 30), random.between(4, 30)};
            const QByteArray id = written(randomMines(random, size), Format::Tatham).trimmed();
            QVERIFY2(accepts(id), id);
            QVERIFY(!accepts(id + '0'));
        }
    }
};

FLAGDAY_SUITE(ForeignTest)

} // namespace flagday::formats

#include "foreign_test.moc"

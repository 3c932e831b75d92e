#include "core/formats/limits.h"
#include "tests/core/formats/samples.h"

#include <QStringEncoder>

namespace flagday::formats {

class GridTest : public QObject {
    Q_OBJECT

    /// One of the ways in which these rows may be typed or saved.
    static QByteArray retyped(QStringList rows, const QString& title, Random& random) {
        const auto pick = [&](const QStringList& list) { return list[random.below(list.size())]; };
        const QString gap = pick({"", " ", "\t", ",", ";", ", "});
        const QString indent = pick({"", "  ", "\t"});
        const QString ending = pick({"\n", "\r\n", "\r", "\n\n", " \n"});
        for (QString& row : rows) {
            row = indent + row.split("", Qt::SkipEmptyParts).join(gap);
        }
        const QString grid = rows.join(random.below(4) == 0 ? "/" : ending) + pick({"", ending});
        const QString text = title + ending + (random.coin() ? grid.toLower() : grid);
        const std::array encodings{QStringConverter::Utf8, QStringConverter::Utf16LE,
                                   QStringConverter::Utf16BE};
        return random.coin() ? text.toUtf8()
                             : QStringEncoder(encodings.at(random.below(3)),
                                              QStringConverter::Flag::WriteBom)(text);
    }

private slots:
    void everyWayOfTypingAGridReadsTheSame() {
        Random random(6);
        for (int round = 0; round < 1500; ++round) {
            const QString clean = writeGrid(randomPuzzle(random, 7).board);
            const QString title = random.coin() ? "" : "Café, the 2nd/last";
            const QByteArray bytes = retyped(clean.split(u'\n', Qt::SkipEmptyParts), title, random);
            const auto contents = read(bytes);
            // With no `.` to say otherwise, a tab before a row of fields is an empty field.
            if (clean.contains(u'.') || !clean.contains(u'*')) {
                QVERIFY2(contents, qPrintable(gridIn(contents) + bytes.toPercentEncoding()));
                QCOMPARE(writeGrid(contents->puzzles.front().board), clean);
                QCOMPARE(contents->puzzles.front().title, title.toStdString());
            }
        }
    }

    void reads_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("grid");
        QTest::addColumn<QString>("title");
        const auto add = [](const char* text, const char* grid, const char* title = "") {
            QTest::newRow(QByteArray(text).toPercentEncoding())
                << QByteArray(text) << grid << title;
        };
        add("x1@\n110", "*.@/...");
        add("010\n0@1", ".*./.@*");
        add("1,,\n,,1", "*../..*");
        add("1,x,\n1,1,", ".*/..");
        add("x,1,\n1,1,", "*../...");
        add(",,\n,*,\n,,\n", ".../.*./...");
        add("\t\t\r\n\t*\t\r\n\t\t\r\n\r\n", ".../.*./...");
        add("\t*\n\t\t\t\n\t@", ".*/.@");
        add("*,,\n,.,\n,,*", "*../.../..*");
        add("Mine;;\n;;\n;x;\n", ".../.*.", "Mine");
        add(",,,\n,\"Ann, \"\"Bo\"\"\",,\n,,,\n,R,@,\n,B,R,\n,,,", "R@/BR", "Ann, \"Bo\"");
        add("\"*\",\".\"\n\".\",\"@\"", "*./.@");
        add("Stripes\nRRBB/R@BR", "RRBB/R@BR", "Stripes");
        add("1987\nRRBB\nR@BR", "RRBB/R@BR", "1987");
        add("Board\nRRBBR\nR@BRR", "RRBBR/R@BRR", "Board");
        add("Flag Day 1\n*.\n..", "*./..", "Flag Day 1");
        add("sep=;\n*;.\n.;.", "*./..");
        add("```text\nR@\nBB\n```", "R@/BB");
        add("<b>x</b>\nR@\nBB", "R@/BB", "<b>x</b>");
        add("Weekly report,,\n*,,\n,,\n", "*../...", "Weekly report");
        add("0101\n0000", ".*.*/....");
    }

    void reads() {
        QFETCH(QByteArray, text);
        const auto contents = read(text);
        QTEST(gridIn(contents), "grid");
        QTEST(QString::fromStdString(contents->puzzles.front().title), "title");
    }

    void refusesAtTheLineAndColumn_data() {
        addRefusalColumns();
        addRefusal("RRBB\r\n\r\nR@B\r\nBBRR", Code::RaggedRow, {3, 4});
        addRefusal("RRB\nR@BR\nBBRR", Code::RaggedRow, {1, 4});
        addRefusal("*./...", Code::RaggedRow, {1, 6});
        addRefusal("RRBB\n R@XR", Code::StrayCharacter, {2, 4});
        addRefusal("RRXB/R@BR", Code::StrayCharacter, {1, 3});
        addRefusal("*..\n.R.\n...", Code::StrayCharacter, {2, 2});
        addRefusal("R@\n@B", Code::SecondStart, {2, 1});
        addRefusal("RRXB\nR@BR\nBBRR", Code::TitleOrRow, {1, 3});
        addRefusal("RRXBB\nR@BR\nBBRR", Code::TitleOrRow, {1, 3});
        addRefusal("..o*\n....\n.*..", Code::TitleOrRow, {1, 3});
        addRefusal("A,C,E\n*,.,.\n.,.,.", Code::TitleOrRow, {1, 1});
        addRefusal("#REF!,1,0\n0,0,0\n1,0,1", Code::TitleOrRow, {1, 1});
        addRefusal("n/a,1,0\n0,0,0\n1,0,1", Code::TitleOrRow, {1, 1});
        addRefusal("R,,B\nR,@,B", Code::EmptyField, {1, 3});
        addRefusal("*,.,.\n.,..,", Code::CrowdedField, {2, 4});
        addRefusal("Caf\xe9\nR@\nBB", Code::NotUnicode, {1, 4});
        addRefusal("RR\nBB", Code::NoStart);
        addRefusal("..\n..", Code::NoMine);
        addRefusal("**\n**", Code::NoSafeCell);
        addRefusal("R@B", Code::BadSize);
        addRefusal("What a lovely day\nit is.", Code::NotABoard);
        addRefusal(" \n", Code::Empty);
    }

    void refusesAtTheLineAndColumn() { compareRefusal(); }

    void takesTheLargestBoardsAndNoLarger() {
        const auto square = [](char symbol, int width, int height) {
            return (QByteArray(width, symbol) + '\n').repeated(height).replace(0, 1, "@");
        };
        QVERIFY(read(square('R', 32, 32)));
        QCOMPARE(refusalOf(square('R', 33, 2)), Code::BadSize);
        QVERIFY(read(square('*', 255, 255)));
        QCOMPARE(refusalOf(square('*', 2, 256)), Code::BadSize);
        QCOMPARE(refusalOf(square('*', 5000, 2)), Code::BadSize);
        QCOMPARE(refusalOf(square('*', 2, 5000)), Code::BadSize);
        QCOMPARE(refusalOf(QByteArray(maxFileBytes + 1, '.')), Code::FileTooLarge);
    }
};

FLAGDAY_SUITE(GridTest)

} // namespace flagday::formats

#include "grid_test.moc"

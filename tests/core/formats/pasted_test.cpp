#include "core/formats/export.h"
#include "core/formats/native/board_text.h"
#include "core/formats/native/record_text.h"
#include "core/formats/native/share_code.h"
#include "tests/core/formats/samples.h"

namespace flagday::formats {

/// Boards as people paste them, case by case.
class PastedTest : public QObject {
    Q_OBJECT

    static void addReading(const char* text, const char* grid) {
        QTest::newRow(QByteArray(text).toPercentEncoding()) << QByteArray(text) << grid;
    }

    static void addSizeLines() {
        for (const char* line : {"4 3",
                                 "3 4",
                                 "4x3",
                                 "3 X 4",
                                 "4×3",
                                 "4*3",
                                 "4,3",
                                 "4;3;2",
                                 "2 4 3",
                                 "4x3x2",
                                 "4x3/2",
                                 "4 by 3",
                                 "w=4 h=3 m=2",
                                 "4\n3\n2",
                                 "3",
                                 "2",
                                 "4x3, 2 mines",
                                 "Mines: 2",
                                 "Width: 4\nHeight: 3\nMines: 2",
                                 "rows 3 cols 4",
                                 "(4, 3)",
                                 "Size: 4x3",
                                 "Mine field\n4 3 2"}) {
            addReading(QByteArray(line) + "\n*...\n....\n..*.", "*.../..../..*.");
        }
        addReading("*...\n....\n..*.\n4 3", "*.../..../..*.");
        addReading("3 3 1\n0 0 0\n0 1 0\n0 0 0", ".../.*./...");
        addReading("3 3 2\n* 1 0\n2 2 1\n1 * 1", "*../.../.*.");
        addReading("2 3\n*..\n...\n0 0", "*../...");
        addReading("2 3\nMy board\n*..\n...", "*../...");
        addReading("Mines: 1 💣\n1️⃣💣\n1️⃣1️⃣", ".*/..");
        addReading("3x2\n**.\n...", "**./...");
        addReading("2 2\n**\n22", "**/..");
        addReading("3x3x2\n*..\n...\n.*.\nHave fun", "*../.../.*.");
        addReading("4 2\nRRBB\nR@BR", "RRBB/R@BR");
        addReading("10 2\n0100000000\n0000000001", ".*......../.........*");
        // These only look like sizes.
        addReading("2*2\n2*2\n111", ".*./.*./...");
    }

    static void addLabels() {
        for (const char* text :
             {"123\n*..\n...\n.*.",
              "  A B C\n1 * . .\n2 . . .\n3 . * .",
              "   abc\n3 *..\n2 ...\n1 .*.",
              "a *..\nb ...\nc .*.",
              "1. *..\n2. ...\n3. .*.",
              "1) *..\n2) ...\n3) .*.",
              "0: * . .\n1: . . .\n2: . * .",
              "1*..\n2...\n3.*.",
              "01 *..\n02 ...\n03 .*.",
              "Row 1: *..\nRow 2: ...\nRow 3: .*.",
              "*.. 1\n... 2\n.*. 3",
              "*..\n...\n.*.\nABC",
              "  123\n1 *.. 1\n2 ... 2\n3 .*. 3\n  123",
              "y\\x,0,1,2\n0,1,0,0\n1,0,0,0\n2,0,1,0",
              "0 1 2 3\n1 * 1 0\n2 2 2 1\n3 1 * 1",
              "Column1;Column2;Column3\n1;0;0\n0;0;0\n0;1;0",
              "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,0,0\n\"2\",0,0,0\n\"3\",0,1,0",
              "\tA\tB\tC\n1\tx\t\t\n2\t\t\t\n3\t\tx\t",
              "1\t*..\n2\t...\n3\t.*.",
              "- *..\n- ...\n- .*.",
              "* *..\n* ...\n* .*.",
              "+---+\n|*..|\n|...|\n|.*.|\n+---+",
              "  | 1 2 3\n--+------\n1 | * . .\n2 | . . .\n3 | . * .",
              "┌─┬─┬─┐\n│*│ │ │\n├─┼─┼─┤\n│ │ │ │\n├─┼─┼─┤\n│ │*│ │\n└─┴─┴─┘",
              "| * | . | . |\n|---|---|---|\n| . | . | . |\n| . | * | . |",
              "|   |   |   |\n|:-:|:-:|:-:|\n| \\* | . | . |\n| . | . | . |\n| . | \\* | . |",
              "||A|B|C|\n|-|-|-|-|\n|1|*|||\n|2||||\n|3||*||",
              "1️⃣2️⃣3️⃣\n🇦 💣⬜⬜\n🇧 ⬜⬜⬜\n🇨 ⬜💣⬜",
              "Field\n=====\n*..\n...\n.*."}) {
            addReading(text, "*../.../.*.");
        }
        addReading("  ABCD\nA RRBB\nB R@BR", "RRBB/R@BR");
        addReading("A,B,C\n*,,\n,,", "*../...");
        addReading("A,B,C\n0,1,0\n1,0,1", ".*./*.*");
        addReading(",0,1\n0,1,0\n1,0,0", "*./..");
        addReading("1RRB\n2R@B", "RRB/R@B");
        addReading("0 010\n1 000", ".*./...");
        addReading("         11\n12345678901\n*..........\n..........*", "*........../..........*");
    }

    static void addSymbols() {
        for (const char* text : {"*…\n…*",
                                 "*‥.\n·•·∗",
                                 "*—-\n—-*",
                                 "* – – –\n– – – *",
                                 "\\*...\n...\\*",
                                 "＊．．．\n．．．＊",
                                 "×□□□\n□□□×",
                                 "💣⬛⬛⬛\n⬛⬛⬛💥",
                                 "💣🟦🟦🟦\n🟦🟦🟦💣",
                                 "9000\n0009",
                                 "9111\n1119",
                                 "-1,1,1,1\n1,1,1,-1",
                                 "−1 1 1 1\n1 1 1 −1",
                                 "TRUE;FALSE;FALSE;FALSE\nFALSE;FALSE;FALSE;TRUE",
                                 "1.0,0.0,0.0,0.0\n0.0,0.0,0.0,1.0",
                                 "[*][ ][ ][ ]\n[ ][ ][ ][*]",
                                 "💣...\n...*",
                                 "||💣||||⬜||||⬜||||⬜||\n⬜⬜||⬜|| ||💣||",
                                 "||`*`|||| |||| |||| ||\n|| |||| |||| ||||`*`||",
                                 ">!💣!< >!1!< >!1!< >!1!<\n>!1!< >!1!< >!1!< >!💣!<",
                                 "||*...\n...*||",
                                 ":bomb: :one: :one: :one:\n:one: :one: :one: :boom:",
                                 "*\u200b...\n\u200e...*"}) {
            addReading(text, "*.../...*");
        }
        addReading("🟥🟥🟦\n🟦🙂🟥", "RRB/B@R");
        addReading(":large_red_square::large_blue_square:\n@:red_circle:", "RB/@R");
        addReading("---\n-*-\n---", ".../.*./...");
        addReading("|A|B|C|\n|-|-|-|\n|-|*|-|\n|-|-|-|", ".*./...");
        addReading("| | | |\n|-|-|-|\n|-|*|-|\n|-|-|-|", ".*./...");
        addReading("flagday 1\n.*.\n...\n\nxxx", ".*./...");
        addReading("flagday 1\n.*.\n...\n\n*..\n...", ".*./.../*../...");
        addReading(".*.\n...\n\n*..", ".*./.../*..");
        addReading("3.14\n.*..\n...*", ".*../...*");
        addReading("2024\n1*10\n1110", ".*../....");
        addReading("-*-\n---\n-- \nAnn", ".*./...");
        addReading("1987\n0110\n1011", ".**./*.**");
    }

    static void addSpaces() {
        addReading("*1   \n11 11\n   1*", "*..../...../....*");
        addReading("* 1   1 1\n1 1   1 *", "*..../....*");
        addReading("1*1\n111\n   ", ".*./.../...");
        addReading("*   \n   *\n    ", "*.../...*/....");
        addReading("|*1 11|\n|11 1*|", "*..../....*");
        addReading("> *1 11\n> 11 1*", "*..../....*");
        addReading("    *1 11\n    11 1*", "*..../....*");
        addReading("  12345\n1 *1 11\n2 11 1*", "*..../....*");
        // Here they part cells.
        addReading("*.. ...\n... ...", "*...../......");
        addReading("* 1\n1 1", "*./..");
        addReading("** / *@", "**/*@");
    }

    static void addLists() {
        for (const char* text :
             {R"(["*..", "..*"])",
              R"([["*",".","."],[".",".","*"]])",
              "[[1,0,0],[0,0,1]]",
              "[[true, false, false], [false, false, true]]",
              R"([["x","",""],["","","x"]])",
              "[\n [\n  1,\n  0,\n  0\n ],\n [\n  0,\n  0,\n  1\n ]\n]",
              "[1,0,0],\n[0,0,1],",
              "[“*..”, “..*”]",
              "board = [\n    ['*', '.', '.'],\n    ['.', '.', '*'],\n]",
              "int a[2][3] = {{1, 0, 0}, {0, 0, 1}};",
              "array([[-1,  2,  1],\n       [ 1,  2, -1]])",
              "[[1 0 0]\n [0 0 1]]",
              "[(True, False, False), (False, False, True)]",
              "[1, 0, 0]\n[0, 0, 1]",
              "// saved 2019-03-27\n[[1,0,0],[0,0,1]]",
              "Does [[9,2,1],[1,2,9]] work for you?",
              "> [1,0,0],\n> [0,0,1]",
              R"({"rows": 2, "board": [[-1, null, null], [null, null, -1]], "mines": 2})",
              R"({"mines": [[true, false, false], [false, false, true]]})",
              "{“rows”: [“*..”, “..*”]}"}) {
            addReading(text, "*../..*");
        }
        addReading(R"({"rows":["*..","..*"],"start":[1,0]})", "*@./..*");
        addReading(R"({"rows":["*..","..*"],"start":{"x":"1","y":"0"}})", "*@./..*");
    }

    static void addMessages() {
        for (const char* text :
             {"```\nRRBB\nR@BR```",
              "```text\nRRBB\nR@BR\n```",
              "```rb\nRRBB\nR@BR\n```",
              "~~~\nRRBB\nR@BR\n~~~",
              "```RRBB\nR@BR``` Good luck",
              "Look ```RRBB\nR@BR```",
              "```RRBB/R@BR```",
              "`RRBB`\n`R@BR`",
              "> > RRBB\n> > R@BR",
              ">>RRBB\n>>R@BR",
              ">>> RRBB\nR@BR",
              "RRBB\n> R@BR",
              "‘RRBB\nR@BR’",
              "On Monday, <bob@example.org> wrote:\n> Try it\n>\n> RRBB\n> R@BR\n\nNice!\n-- \nAnn",
              "Hello all,\n\nhere is mine:\n\nRRBB\nR@BR\nGood luck to you",
              "Try this: RRBB\nR@BR",
              "Try RRBB/R@BR, it is hard.",
              "Is «RRBB/R@BR» fair?",
              "<RRBB/R@BR>",
              "(RRBB/R@BR)",
              "**RRBB/R@BR**",
              "“RRBB/R@BR”.",
              "Try RRBB / R@BR now",
              "Here:\n> flagday 1\n> game: rwb\n>\n> RRBB\n> R@BR\nok?",
              "“flagday 1\nRRBB\nR@BR”",
              "Here it is\n\nflagday 1\nRRBB\nR@BR\n\nHave fun",
              "flagday 1\n> RRBB\n> R@BR",
              "```flagday\nflagday 1\n\n—\nRRBB\nR@BR\n```",
              "Try ```flagday 1\nRRBB\nR@BR```"}) {
            addReading(text, "RRBB/R@BR");
        }
        addReading("```rb\nr@\nbb\n```", "RB/R@/BB");
        addReading("I am stuck on *../@../..*.", "*../@../..*");
        addReading("See:\n> 3x2x1\n> 01H\n> 01F\nThanks", ".../..*");
    }

    static void addLinks() {
        for (const char* text :
             {"See https://example.org/?b=32&m=0g and tell me", "(https://example.org/?b=32&m=0g)",
              "[this](https://example.org/?b=32&m=0g) one",
              "<https://example.org/?b=32&amp;m=0g|link> ok",
              "[https://example.org/?b=32&m=0g](https://example.org/?b=32&m=0g)",
              "> https://example.org/?b=32&m=0\n> g is the one",
              "https://example.org/?u=a%3Fb%3D32%26m%3D0g&x=1", "At 12:30 I lost 3x2:u04, twice.",
              "Try <3x2:u04>!", "Try _3x2:04_ now", "ID: “3X2:U04”.",
              "[it](https://example.org/mines.html#3x2%3Au04) is hard", "> 3x2:u0\n> 4",
              "The hex is 03 02 00 01 02 01 and a bad one", "`03 02 00 01 02 01`",
              "```\n030200010201\n```"}) {
            addReading(text, ".../..*");
        }
        addReading("From 3x2:u04\n*.\n..", "*./..");
    }

private slots:
    void readsEverySample() {
        const auto rows = test::readTable(test::dataPath("pasted/expected.tsv"));
        QCOMPARE(rows.size(), 33);
        const auto rowsOfAll = [](const std::vector<catalog::Puzzle>& puzzles) {
            QStringList boards;
            for (const catalog::Puzzle& puzzle : puzzles) {
                boards += rowsOf(puzzle.board).join(u'/');
            }
            return boards;
        };
        const QStringList doubtful{"two-grids.txt", "chat-prefix-on-first-row.txt"};
        for (const auto& row : rows) {
            const auto contents = readFile(QString::fromStdString(
                test::dataPath("pasted/" + row["file"].toStdString()).string()));
            if (doubtful.contains(row["file"])) {
                QVERIFY2(!contents, qPrintable(row["file"]));
                for (const QString& board : row["rows"].split(u' ')) {
                    QVERIFY2(rowsOfAll(contents.error().readings).contains(board),
                             qPrintable(board));
                }
                continue;
            }
            QVERIFY2(contents && contents->warnings.empty(),
                     qPrintable(row["file"] + gridIn(contents)));
            QCOMPARE(rowsOfAll(contents->puzzles).join(u' '), row["rows"]);
        }
    }

    void reads_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("grid");
        addSizeLines();
        addLabels();
        addSymbols();
        addSpaces();
        addLists();
        addMessages();
        addLinks();
    }

    void reads() {
        QFETCH(QByteArray, text);
        const auto contents = read(text);
        QTEST(gridIn(contents), "grid");
        QVERIFY(contents->puzzles.size() == 1 && contents->warnings.empty());
    }

    void keepsATitleThatLooksLikeCells() {
        for (const QByteArray title :
             {"💣💣💣", "🚩", "(2024)", "1-2-1-1-2", "Bob's", "“Stripes”", "Size: 3x3", "Level 123",
              "#2", "Row 1", "2024-01-05", "Mines: 1", "Well…", "~~~ Mine ~~~", "3x2, 1 mine"}) {
            QVERIFY2(readsAs(title + "\n*..\n...",
                             {read("*../...")->puzzles[0].board, title.toStdString()}),
                     title);
        }
    }

    void refuses_data() {
        addRefusalColumns();
        addRefusal("4 4\n*...\n....\n..*.", Code::SizeMismatch, {1, 1});
        addRefusal("9x9\n*..\n...", Code::SizeMismatch, {1, 1});
        addRefusal("0,0,0\n1,0,0,1", Code::RaggedRow, {2, 7});
        addRefusal("3 3 5\n*..\n...\n.*.", Code::SizeMismatch, {1, 1});
        addRefusal("1*1\n211", Code::UnclearGrid, {1, 0});
        addRefusal("| | |\n|-|-|\n|*| |\n| | |", Code::UnclearGrid, {1, 0});
        addRefusal("*\n   *\n *", Code::UnclearSpaces, {1, 0});
        addRefusal("Pattern RRBB\nR@BR\nBBRR", Code::UnclearGrid, {1, 0});
        addRefusal("|*|oops|.|\n|.|.|.|\n|.|*|.|", Code::TitleOrRow, {1, 4});
        addRefusal("Ann: RRXB\nR@BR\nBBRR", Code::TitleOrRow, {1, 8});
        addRefusal("Ann: ..*\n.*..\n....", Code::RaggedRow, {1, 9});
        addRefusal(".*./...\n*../...", Code::SecondBoard, {2, 1});
        addRefusal(",x,,\n,,,x\nx,,,,checked", Code::StrayCharacter, {3, 6});
        addRefusal("-,*,-,Remarks\n-,-,-,fine", Code::StrayCharacter, {1, 7});
        addRefusal("#.#\n..*\n...", Code::TitleOrRow, {1, 1});
        addRefusal("```\n*.\n..\n```\nor\n```\n.*\n..\n```", Code::SecondBoard, {7, 1});
        addRefusal("```\n*.\n..\n```\n```\n.*\n..\n```", Code::SecondBoard, {6, 1});
        addRefusal("[[1,0],[0,0]]\n[[0,1],[0,0]]", Code::SecondBoard, {2, 1});
        addRefusal("*..\n...\n---\n..*\n...", Code::SecondBoard, {4, 1});
        addRefusal("RRBB\nR@BR\nBBRR is the last", Code::StrayCharacter, {3, 6});
        addRefusal("RRBB <- the top\nR@BR\nBBRR", Code::TitleOrRow, {1, 6});
        addRefusal("*...\n....\n????", Code::StrayCharacter, {3, 1});
        addRefusal("*….\n....\n....", Code::RaggedRow, {1, 3});
        addRefusal("Hi\r\n> > ```\r\n> > RRBB\r\n> > R@XR\r\n> > ```", Code::StrayCharacter,
                   {4, 7});
        addRefusal("```RRB\nR@BR\nBBRR```", Code::RaggedRow, {1, 7});
        addRefusal("⬜💣⬜\n⬜💣🍕", Code::StrayCharacter, {2, 3});
        addRefusal(":one::bomb:\n:one::pizza:", Code::StrayCharacter, {2, 6});
        addRefusal("  A B C\n1 * . .\n2 . ? .\n3 . . .", Code::StrayCharacter, {3, 5});
        addRefusal("[\n [1, 0],\n [0,\n  \"?\"]\n]", Code::StrayCharacter, {4, 4});
        addRefusal("[[1,0],[0,0],[0,", Code::Damaged, {1, 1});
        addRefusal("{\n \"rows\": [\"*.\", \"..\"],\n \"height\": 3}", Code::BadValue, {3, 2});
        addRefusal(R"({"rows": ["R@", "BB"], "start": [2, 0]})", Code::SecondStart, {1, 13});
        addRefusal(R"({"rows": ["RB", "BB"], "start": [2, 0]})", Code::BadStart);
        addRefusal(R"({"mines": [[1, 0], [0, 1]]})", Code::NotABoard);
        addRefusal("{rows: ['*.', '..'], start: [1, 1]}", Code::NotABoard);
        addRefusal("Hi\n> flagday 1\n>  flp: all\n> R@/BB", Code::UnknownKey, {3, 4});
        addRefusal("flagday 1\n*--\n-*-\n---", Code::StrayCharacter, {2, 2});
        addRefusal("flagday 1\nR@\nBB\n\nflip: shown", Code::StrayCharacter, {5, 1});
        addRefusal("Try ?b=54&m=80 ok and tell me", Code::WrongLength);
        addRefusal("I am stuck on 5x4:4,0,m27ab can you help?", Code::WrongLength);
        addRefusal("Try 9x9n10#12345 please", Code::SeedOnly);
        addRefusal("We met them on 10/11 at 12:30, and our team won 2:1 in the end.",
                   Code::NotABoard);
    }

    void offersEveryReading_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("grid");
        addReading("*.\n..\n\n.*\n..", "*./.. .*/.. *./../.*/..");
        addReading("*.  .*\n..  ..", "*..*/.... *./.. .*/..");
        addReading("1,0,,0,1\n0,0,,0,0", "*...*/..... *./.. .*/..");
        addReading("[[1,0],[0,0]]\n[[0,1],[0,0]]", "*./.. .*/..");
        addReading(".*.\n...\n\n***", ".*./.../*** .*./...");
        addReading("Mine,,\n,,\n,x,\nx,,", ".../.*./*.. .*./*..");
        addReading(",,,\n,1,1,1\n,1,x,1\n,1,1,1", "..../..../..*./.... .../.*./...");
        addReading("2 2\n* *\n2 2", "../**/.. ../** **/..");
        addReading("RRXB\nR@BR\nBBRR", "R@BR/BBRR");
    }

    void offersEveryReading() {
        QFETCH(QByteArray, text);
        const auto contents = read(text);
        QVERIFY2(!contents, qPrintable(gridIn(contents)));
        QStringList grids;
        for (const catalog::Puzzle& puzzle : contents.error().readings) {
            grids += gridIn(Contents{{puzzle}});
        }
        QTEST(grids.join(u' '), "grid");
    }

    void namesTheLinesInDoubt() {
        QCOMPARE(read("Mine,,\n,,\n,,\n,x,\nx,,\n,,\nby Ann,,").error().text, "2-3, 6");
    }

    void takesAnySymbolForAMineIfTheNumbersAgree() {
        for (const QByteArray mine : {"B", "F", "#", "o"}) {
            QCOMPARE(gridIn(read(mine + ",1,,\n1,1,,\n,,1,1\n,,1," + mine)), "*.../..../..../...*");
            QVERIFY(!read(mine + "10\n120\n000"));
        }
    }

    void joinsWhatMailHasWrapped() {
        const auto contents =
            read("> flagday 2\r\n> note: Start in the top left corner and count, as the\r\n"
                 "> second row: it is a trap for you\r\n> too.\r\n> title: A\r\n> *./..");
        QCOMPARE(
            contents->puzzles[0].note,
            "Start in the top left corner and count, as the second row: it is a trap for you too.");
        QCOMPARE(
            refusalOf(
                "flagday 1\ntitle: A title that is long enough to be wrapped\nRRXB\nR@BR\nRRRR"),
            Code::StrayCharacter);
    }

    void namesOtherPuzzlesAndPictures() {
        QCOMPARE(refusalOf("Try https://puzz.link/p?mines/5/5/g1h2i3q"), Code::CluesOnlyLink);
        QCOMPARE(refusalOf("Hexcells level v1\nA\nAnn\n\n\n..x...\n....x.\n"), Code::HexcellsLevel);
        QCOMPARE(read("GIF89a\1\1").error().text, "GIF");
        QCOMPARE(read("RIFF\1\1\1\1WEBPVP8 ").error().text, "WebP");
        for (const QByteArray start : {R"(["n/a",1])", "[0.5,1]", "[1]", R"({"x":"","y":1})"}) {
            QCOMPARE(refusalOf(R"({"rows":["*.",".."],"start":)" + start + '}'), Code::BadValue);
        }
    }

    void refuses() { compareRefusal(); }

    void warnsOfADigitThatDisagrees() {
        const auto contents = read("Mine\n> *10\n> 1 1 3");
        QCOMPARE(gridIn(contents), "*../...");
        QCOMPARE(contents->warnings.size(), 1U);
        QCOMPARE(wording::describe(contents->warnings[0]),
                 "At line 3, column 7: The tile in row 2, column 3 of the board shows 3, but the "
                 "mines around it make 0. The digit was ignored.");
        QCOMPARE(read("flagday 1\n*./..\n---\n*./.2")->warnings.at(0).place, (Place{4, 5}));
        QCOMPARE(read(" ABC\n1*10\n2120\n3000")->warnings.at(0).cell, (Cell{1, 1}));
        QVERIFY(read("*00\n000")->warnings.empty());
    }

    void warnsWhereSpacesMayHaveBeenLost() {
        const auto contents = read("*1\n11\n\n   11\n   1*");
        QCOMPARE(gridIn(contents), "*..../...../...../...../....*");
        QCOMPARE(contents->warnings.at(0).code, Code::UnsureEdges);
    }

    void leavesOutOneDamagedCodeAndNamesIt() {
        Random random(11);
        for (int round = 0; round < 100; ++round) {
            std::vector<catalog::Puzzle> puzzles;
            QStringList codes;
            for (int number = 0; number < 5; ++number) {
                codes += shareCode(puzzles.emplace_back(randomPuzzle(random, 9)));
            }
            const int damaged = random.below(5);
            codes[damaged].remove(random.below(codes[damaged].size()), 1);
            puzzles.erase(puzzles.begin() + damaged);
            const auto contents = read(("Five:\n> " + codes.join(",\n> ")).toUtf8());
            QVERIFY(contents->puzzles == puzzles);
            QCOMPARE(contents->warnings.size(), 1U);
            QVERIFY(wording::describe(contents->warnings[0])
                        .startsWith(QString("At line %1, column 3: Share code %2 of 5")
                                        .arg(damaged + 2)
                                        .arg(damaged + 1)));
        }
    }

    void opensSeveralLinksAsAPack() {
        const auto contents = read("One ?b=32&m=0g two ?b=32&m=0 and three, 2x2:u8");
        QCOMPARE(contents->puzzles.size(), 2U);
        QCOMPARE(writeGrid(contents->puzzles[1].board), "*.\n..\n");
        QCOMPARE(contents->warnings.at(0).found, 2);
    }

    void aQuotedPackOrReplayReadsTheSame() {
        for (const char* name : {"pack-1.flagday", "replay-1.flagday", "text-1.flagday"}) {
            const QByteArray file = fixture(name).trimmed();
            const QByteArray quoted = "> " + QByteArray(file).replace("\n", "\r\n> ");
            for (const QByteArray& message : QByteArrayList{"Ann wrote:\n" + quoted + "\nThanks!",
                                                            "```\n" + file + "```\nWell?"}) {
                QVERIFY2(*read(message) == *read(file), message);
            }
        }
    }

    void aTitleKeepsWhatLooksLikeWrapping() {
        for (const char* title :
             {"> a", "```", "a ```", "||a||", "“a”", "{\"rows\":[]}", "a: 3x2x1"}) {
            const catalog::Puzzle puzzle{read("R@/BB")->puzzles[0].board, title, title};
            QVERIFY2(readsAs(writeText(puzzle).toUtf8(), puzzle), title);
            QVERIFY2(readsAs("```\n" + writeText(puzzle).toUtf8() + "```", puzzle), title);
        }
    }
};

FLAGDAY_SUITE(PastedTest)

} // namespace flagday::formats

#include "pasted_test.moc"

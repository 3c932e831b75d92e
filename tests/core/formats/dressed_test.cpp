#include "tests/core/formats/samples.h"

namespace flagday::formats {

/// Random boards in random combinations of spelling, labels, size line and message.
class DressedTest : public QObject {
    Q_OBJECT

    using Table = QList<QStringList>;

    template <class T> T pick(const QList<T>& list) { return list[random_.below(list.size())]; }
    QString any(const QStringList& list) { return pick(list); }

    Table spelled(const rwb::Board& board) {
        const auto names = pick<QStringList>({{"R", "B", "@"},
                                              {"r", "b", "@"},
                                              {"🟥", "🟦", "🙂"},
                                              {":red_square:", ":blue_square:", ":smile:"}});
        Table table(board.squares.height());
        for (const Cell cell : board.squares.cells()) {
            const bool red = board.squares[cell].colour == rwb::Colour::Red;
            table[cell.y] += names[cell == board.player ? 2 : red ? 0 : 1];
        }
        return table;
    }

    /// A spelling is a mine, and a safe cell in which %1 is its number.
    Table spelled(const sweeper::Board& board) {
        const auto names = pick<QStringList>({{"*", "."},
                                              {"x", "·"},
                                              {"*", "-"},
                                              {"M", "%1"},
                                              {"*", "0"},
                                              {"1", "0"},
                                              {"*", "%1"},
                                              {"9", "%1"},
                                              {"💣", "⬜"},
                                              {"💣", "%1\ufe0f\u20e3"},
                                              {":bomb:", "%1"}});
        const auto counts = sweeper::countNeighbours(board);
        Table table(counts.height());
        for (const Cell cell : counts.cells()) {
            table[cell.y] += board.ground[cell] == sweeper::Ground::Mine
                                 ? names[0]
                                 : QString(names[1]).replace("%1", QString::number(counts[cell]));
        }
        return table;
    }

    QStringList labels(int count) {
        const int style = random_.below(3);
        QStringList all;
        for (int index = 0; index < count; ++index) {
            all += style == 2 ? QString(QChar('A' + index)) : QString::number(index + style);
        }
        return all;
    }

    QStringList laidOut(Table table) {
        const QString gap = any({"", " ", ",", ";", "\t", " | ", "||||"});
        if (gap != "||||" && random_.coin()) {
            table.prepend(labels(table[0].size()));
        }
        const bool header = table.size() > height_;
        const bool side = gap != "||||" && random_.coin();
        const QStringList left = QStringList(header ? 1 : 0, " ") + labels(height_);
        const QString edge = gap == " | " ? "|" : gap == "||||" ? "||" : "";
        QStringList lines;
        for (qsizetype y = 0; y < table.size(); ++y) {
            lines += edge + (side ? left[y] + (gap.isEmpty() ? " " : gap) : "") +
                     table[y].join(gap) + edge;
        }
        if (gap == " | ") {
            lines.insert(1, QString("|---").repeated(table[0].size() + (side ? 1 : 0)) + '|');
        }
        return lines;
    }

    QString sizeLine(const catalog::Board& board) {
        const auto [width, height] = catalog::sizeOf(board);
        return any({"W H", "H W", "WxH", "W H M", "M H W", "W,H,M", "WxH, M mines",
                    "rows: H\ncols: W"})
            .replace('W', QString::number(width))
            .replace('H', QString::number(height))
            .replace('M', QString::number(catalog::minesOf(board)));
    }

    QString inMessage(const QString& grid) {
        QString text =
            any({"%", "%", "```\n%\n```", "```%```", "```csv\n%```", "“%”"}).replace('%', grid);
        const QString quoting = any({"", "", "> ", ">> ", "> > "});
        text = quoting + text.replace('\n', '\n' + quoting);
        return QString(any({"", "", "Look what I made:\n", "Hello,\n\nOn Monday, Ann wrote:\n"}) +
                       text + any({"", "\n", "\nGood luck!", "\n\nCan you win it?\nYours, Ann\n"}))
            .replace('\n', any({"\n", "\r\n"}));
    }

    /// As a spreadsheet saves it, with a title, a note, spacers, and margins where it has no empty
    /// cells.
    QString asSheet(Table table) {
        const QString gap = any({",", ";", "\t"});
        const bool blanks = random_.below(3) == 0;
        bool spelled = false;
        for (QStringList& row : table) {
            for (QString& cell : row) {
                const bool blank = QString(".·0-⬜").contains(cell);
                cell = blank && blanks ? "" : cell;
                spelled |= blank && !blanks;
            }
        }
        const int margin = spelled ? random_.below(3) : 0;
        const QString empty = gap.repeated(table[0].size() + margin - 1);
        QStringList lines(spelled ? random_.below(2) : 0, empty);
        for (const QStringList& row : table) {
            lines += gap.repeated(margin) + row.join(gap);
        }
        if (random_.coin()) {
            lines = QStringList(random_.below(3), empty) + lines;
            lines.prepend(any({"My board", "Level 12", "1848", "Week 3"}) + empty);
        }
        if (random_.below(3) == 0) {
            lines += QStringList(random_.below(2), empty) << "Made by Ann" + empty;
        }
        return lines.join('\n');
    }

    /// As a Markdown table, with or without a heading, or in a frame.
    QString asTable(const Table& table) {
        const qsizetype width = table[0].size();
        const QString pad = any({"", " "});
        const auto barred = [&](const QStringList& cells) {
            return '|' + pad + cells.join(pad + '|' + pad) + pad + '|';
        };
        const QString frame = QString("+---").repeated(width) + '+';
        const int kind = random_.below(5);
        QStringList lines;
        for (const QStringList& row : table) {
            lines << barred(row) << QStringList(kind == 0 ? 1 : 0, frame);
        }
        const QString rule = barred(QStringList(width, any({"---", ":-:", kind < 3 ? "-" : "--"})));
        if (kind == 0) {
            lines.prepend(frame);
        } else if (kind < 3) {
            lines = QStringList{barred(kind == 1 ? QStringList(width, " ") : labels(width)), rule} +
                    lines;
        } else if (kind == 3) {
            lines.insert(1, rule);
        }
        return lines.join('\n');
    }

    QString asLines(const Table& table) {
        const QString gap = any({"", "", " "});
        QStringList lines;
        for (const QStringList& row : table) {
            lines += row.join(gap);
        }
        return lines.join(any({"\n", "\n", "\n", "\n\n"}));
    }

    QString amongNotes(const QString& grid) {
        return any({"", "", "Stripes\n", "1848\n", "2024\n\n", "Hard one\n========\n", "***\n\n\n",
                    "Ideas for the club.\nThe first is this:\n\n", "[10:15] Ann: "}) +
               grid +
               any({"", "", "\n\n\nxxx", "\n\n\n***", "\n\n\n* * *", "\n\n\n---", "\n\n\n...",
                    "\n\nPrizes: two books.", "\nGood luck!\n\nxx"});
    }

    catalog::Board randomBoard(Size size) {
        return random_.below(4) == 0 ? catalog::Board(randomSquares(random_, size))
                                     : sweeper::Board{randomMines(random_, size).ground};
    }

    Table anySpelling(const catalog::Board& board) {
        return std::visit([this](const auto& own) { return spelled(own); }, board);
    }

    static bool offers(const Read<Contents>& contents, const catalog::Board& board) {
        return !contents && std::ranges::any_of(contents.error().readings, [&](const auto& one) {
            return writeGrid(one.board) == writeGrid(board);
        });
    }

    Random random_{12};
    int height_ = 0;

private slots:
    void starsUnderATitleOfTheirLengthAreInDoubt() {
        const auto contents = formats::read("Puzzle\n******\n..*...\n......\n*...*.\n");
        QVERIFY(!contents);
        QCOMPARE(contents.error().readings.size(), 2U);
    }

    void opensTheRightBoardOrOffersIt() {
        constexpr int rounds = 3000;
        int doubts = 0;
        for (int round = 0; round < rounds; ++round) {
            const catalog::Board board =
                randomBoard({random_.between(3, 9), random_.between(3, 9)});
            const Table table = anySpelling(board);
            const int form = random_.below(3);
            const QString text = inMessage(form == 0   ? asSheet(table)
                                           : form == 1 ? any({"", "My table\n"}) + asTable(table)
                                                       : amongNotes(asLines(table)));
            const auto contents = read(text.toUtf8());
            doubts += contents ? 0 : 1;
            Contents written;
            written.puzzles.push_back({board});
            QVERIFY2(gridIn(contents) == gridIn(written) || offers(contents, board),
                     qPrintable(text + '\n' + gridIn(contents)));
        }
        QVERIFY2(doubts < rounds / 10, QByteArray::number(doubts));
    }

    void twoGridsNeverOpenAsOne() {
        for (int round = 0; round < 500; ++round) {
            const Size size{random_.between(3, 7), random_.between(2, 5)};
            const std::array boards{randomBoard(size), randomBoard(size)};
            const QString gap = any({"\n", "---\n", "\nand then\n", "```\n```\n", "=====\n"});
            const auto contents =
                read((writeGrid(boards[0]) + gap + writeGrid(boards[1])).toUtf8());
            QVERIFY2(
                (offers(contents, boards[0]) && offers(contents, boards[1])) ||
                    writeGrid(boards[0]) == writeGrid(boards[1]),
                qPrintable(writeGrid(boards[0]) + gap + writeGrid(boards[1]) + gridIn(contents)));
        }
    }

    void everyDressingReadsTheSame() {
        constexpr int rounds = 3000;
        int ambiguous = 0;
        for (int round = 0; round < rounds; ++round) {
            const Size size{random_.between(3, 12), random_.between(3, 12)};
            const catalog::Board board = random_.below(3) == 0
                                             ? catalog::Board(randomSquares(random_, size))
                                             : sweeper::Board{randomMines(random_, size).ground};
            height_ = size.height;
            QStringList lines =
                laidOut(std::visit([this](const auto& own) { return spelled(own); }, board));
            if (random_.below(3) == 0) {
                lines.prepend(sizeLine(board));
            }
            const QString text = inMessage(lines.join('\n'));
            const auto contents = read(text.toUtf8());
            if (offers(contents, board)) {
                ++ambiguous;
                continue;
            }
            const Contents expected{{{board}}};
            QVERIFY2(gridIn(contents) == gridIn(expected) && contents->warnings.empty(),
                     qPrintable(text + "\n" + gridIn(contents)));
        }
        QVERIFY2(ambiguous < rounds / 100, QByteArray::number(ambiguous));
    }
};

FLAGDAY_SUITE(DressedTest)

} // namespace flagday::formats

#include "dressed_test.moc"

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

    Random random_{12};
    int height_ = 0;

private slots:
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
            if (!contents && contents.error().code == Code::LabelsOrCells) {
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

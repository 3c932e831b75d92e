#include "ui/library/packs/sweeper_sheet.h"

#include "core/sweeper/solver/design/paper.h"
#include "core/sweeper/solver/odds.h"
#include "core/sweeper/solver/verdict.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>

namespace flagday::ui {
namespace {

struct PaperPuzzle {
    QString heading;
    QString note;
    sweeper::Board board;
    sweeper::Position position;
};

/// Lengths are in tenths of a millimetre.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::Sheet)

public:
    explicit Sheet(QPdfWriter& pdf) : pdf_(pdf), painter_(&pdf) {}

    /// Lays the puzzles out in rows, on as many pages as they need.
    void print(const QString& title, const QString& text, const std::vector<PaperPuzzle>& puzzles,
               bool answers) {
        constexpr int gap = 70;
        const int columns = answers ? 3 : 2;
        const int narrow = (pdf_.width() - gap * (columns - 1)) / columns;
        QPoint corner(0, write({0, 0}, pdf_.width(), title, 64, true));
        corner.ry() += write(corner, pdf_.width(), text, 34) + gap;
        int bottom = corner.y();
        for (const PaperPuzzle& puzzle : puzzles) {
            const Size size = puzzle.board.ground.size();
            const int smallest = answers ? 28 : 56;
            const int width = size.width * smallest > narrow ? pdf_.width() : narrow;
            const int side = std::min({width / size.width, answers ? 44 : 90, 1700 / size.height});
            const QString note = answers ? QString() : puzzle.note;
            const int words = write({}, width, puzzle.heading, 36, true, false) +
                              write({}, width, note, 32, false, false) + gap / 4;
            if (corner.x() + width > pdf_.width()) {
                corner = {0, bottom + gap};
            }
            if (corner.y() + words + side * size.height > pdf_.height()) {
                pdf_.newPage();
                corner = {};
                bottom = 0;
            }
            write(corner + QPoint(0, write(corner, width, puzzle.heading, 36, true)), width, note,
                  32);
            draw(puzzle, corner + QPoint(0, words), side, answers);
            bottom = std::max(bottom, corner.y() + words + side * size.height);
            corner.rx() += width + gap;
        }
    }

private:
    void useFont(int size, bool bold) {
        QFont font = painter_.font();
        font.setPixelSize(size);
        font.setBold(bold);
        painter_.setFont(font);
    }

    /// Returns the height that the text takes.
    int write(QPoint corner, int width, const QString& text, int size, bool bold = false,
              bool really = true) {
        useFont(size, bold);
        QRect taken;
        painter_.drawText(QRect(corner, QSize(width, pdf_.height())),
                          Qt::TextWordWrap | (really ? 0 : Qt::TextDontPrint), text, &taken);
        return text.isEmpty() ? 0 : taken.height();
    }

    void draw(const PaperPuzzle& puzzle, QPoint corner, int side, bool answer) {
        painter_.setPen(QPen(Qt::black, 2));
        useFont(side * 3 / 5, true);
        for (const Cell cell : puzzle.board.ground.cells()) {
            const std::int8_t clue = puzzle.position.clues[cell];
            const QRect place(corner + QPoint(cell.x, cell.y) * side, QSize(side, side));
            if (clue == sweeper::holeClue) {
                // Blacked out as in a crossword, or a lone hole would look like an empty cell.
                painter_.fillRect(place, QBrush(Qt::black, Qt::Dense3Pattern));
                continue;
            }
            painter_.setBrush(clue >= 0 ? QColor(0xe6e6e6) : Qt::white);
            painter_.drawRect(place);
            if (clue >= 0) {
                painter_.drawText(place, Qt::AlignCenter, QString::number(clue));
            } else if (answer && puzzle.board.ground[cell] == sweeper::Ground::Mine) {
                painter_.setBrush(Qt::black);
                painter_.drawEllipse(QRectF(place).center(), side * .28, side * .28);
            }
        }
    }

    QPdfWriter& pdf_;
    QPainter painter_;
};

std::vector<PaperPuzzle> paperPuzzlesOf(const formats::Contents& pack, const TaskControl& control) {
    std::vector<PaperPuzzle> puzzles;
    const int count = std::min(static_cast<int>(pack.puzzles.size()), mostBoardsOnSheet);
    Budget progress(count, control);
    for (int place = 0; place < count && progress.spend(1); ++place) {
        const catalog::Puzzle& puzzle = pack.puzzles[place];
        if (!suitsPaper(puzzle)) {
            continue;
        }
        const auto& board = std::get<sweeper::Board>(puzzle.board);
        Budget budget(sweeper::oddsSteps, {control.stop});
        if (const auto position = sweeper::paperPuzzle(board, budget)) {
            const QString heading = QString("%1 (%2)").arg(
                numberedTitle(place + 1, QString::fromStdString(puzzle.title)),
                Sheet::tr("%n mine(s)", nullptr, board.mines()));
            puzzles.push_back({heading, QString::fromStdString(puzzle.note), board, *position});
        }
    }
    return puzzles;
}

} // namespace

bool suitsPaper(const catalog::Puzzle& puzzle) {
    const auto* board = std::get_if<sweeper::Board>(&puzzle.board);
    return board != nullptr && sweeper::canBegin(*board) &&
           std::max(board->ground.width(), board->ground.height()) <= longestSideOnSheet;
}

QString numberedTitle(int number, const QString& title) {
    const bool numbered = title.contains(QRegularExpression(QString(R"(^\D*%1\b)").arg(number)));
    return (numbered ? title : QString::number(number) + ". " + title).simplified();
}

QPageSize::PageSizeId paperOf(const QLocale& locale) {
    using enum QLocale::Country;
    // The list is that of the Unicode CLDR's `paperSize`, which Qt does not offer.
    constexpr std::array letterCountries{
        Belize, Canada,    Chile,  Colombia,    CostaRica,  ElSalvador,   Guatemala,
        Mexico, Nicaragua, Panama, Philippines, PuertoRico, UnitedStates, Venezuela};
    return std::ranges::count(letterCountries, locale.territory()) > 0 ? QPageSize::Letter
                                                                       : QPageSize::A4;
}

QByteArray printSheet(const formats::Contents& pack, const TaskControl& control) {
    const std::vector<PaperPuzzle> puzzles = paperPuzzlesOf(pack, control);
    const QString title = QString::fromStdString(pack.title);
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&file);
    pdf.setTitle(title);
    pdf.setCreator("Flag Day");
    pdf.setResolution(254);
    pdf.setPageSize(QPageSize(paperOf(QLocale::system())));
    pdf.setPageMargins({15, 15, 15, 15}, QPageLayout::Millimeter);
    {
        Sheet sheet(pdf);
        QStringList lines{QString::fromStdString(pack.pack.author),
                          QString::fromStdString(pack.pack.note),
                          Sheet::tr("Mark every mine. A number tells how many of the eight tiles "
                                    "round it hold one. Each puzzle has one answer.")};
        lines.removeAll(QString());
        sheet.print(title, lines.join('\n'), puzzles, false);
        pdf.newPage();
        sheet.print(Sheet::tr("Answers"), title, puzzles, true);
    }
    return file.data();
}

} // namespace flagday::ui

#include "ui/library/packs/sweeper_sheet.h"

#include "core/catalog/words/cell_words.h"
#include "core/sweeper/proof/proof_words.h"
#include "ui/wording/phrases.h"
#include "ui/wording/verdicts.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

#include <functional>
#include <map>

namespace flagday::ui {
namespace {

// Lengths are in tenths of a millimetre.
constexpr int sheetDotsPerInch = 254;
constexpr int sheetMargin = 150;
constexpr int sheetGap = 70;

QSize wholeSheet() {
    return QPageSize(paperOf(QLocale::system())).sizePixels(sheetDotsPerInch);
}

/// A grid with what a solver has written in it.
struct Diagram {
    const sweeper::Position& position;
    /// The cells that it shows.
    QRect part;
    std::vector<Cell> mines;
    std::vector<Cell> safe;
    std::vector<Cell> ringed;
    std::map<Cell, QString> labels;
    /// Rows and columns are numbered along its edges, which takes one cell more each way.
    bool numbered = false;

    QSize cells() const { return part.size() + (numbered ? QSize(1, 1) : QSize(0, 0)); }
};

QRect allOf(const sweeper::Position& position) {
    return {0, 0, position.clues.width(), position.clues.height()};
}

class Sheet {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::Sheet)

public:
    Sheet(QPainter& painter, std::function<void()> turnPage)
        : painter_(painter), turnPage_(std::move(turnPage)) {}

    /// Lays the puzzles out in rows, on as many pages as they need.
    void printPuzzles(const PaperPack& pack) {
        const int narrow = (room_.width() - sheetGap) / 2;
        QStringList lines{pack.author, pack.note,
                          tr("Mark every mine. A number tells how many of the eight tiles round it "
                             "hold one. Each puzzle has one answer.")};
        lines.removeAll(QString());
        writeNameLine();
        flow(pack.title, 64, true);
        flow(lines.join('\n'), 34);
        QPoint corner(0, top_ + sheetGap);
        for (const PaperPuzzle& puzzle : pack.puzzles) {
            const Size size = puzzle.board.ground.size();
            const int width = size.width * 56 > narrow ? room_.width() : narrow;
            const int side = std::min({width / size.width, 90, 1700 / size.height});
            const QString heading = headingOf(puzzle);
            const int words = heightOf(width, heading, 36, true) +
                              heightOf(width, puzzle.note, 32) + sheetGap / 4;
            if (corner.x() + width > room_.width()) {
                corner = {0, top_ + sheetGap};
            }
            if (corner.y() + words + side * size.height > room_.height()) {
                turnPage();
                writeNameLine();
                corner = {0, top_};
            }
            write(corner + QPoint(0, write(corner, width, heading, 36, true)), width, puzzle.note,
                  32);
            draw({puzzle.position, allOf(puzzle.position)}, corner + QPoint(0, words), side);
            top_ = std::max(top_, corner.y() + words + side * size.height);
            corner.rx() += width + sheetGap;
        }
    }

    void printAnswers(const PaperPack& pack) {
        flow(tr("Answers: %1").arg(pack.title), 64, true);
        flow(tr("A dot is a mine, and a dash is a safe tile. The small figures give an order in "
                "which the tiles can be settled. Each step that takes more than one number is "
                "proved below its puzzle."),
             34);
        for (const PaperPuzzle& puzzle : pack.puzzles) {
            printAnswer(puzzle);
        }
    }

private:
    static QString headingOf(const PaperPuzzle& puzzle) {
        const auto grade = puzzle.solution.grade;
        const QString mines = tr("%n mine(s)", nullptr, puzzle.board.mines());
        return QString("%1 (%2)").arg(puzzle.title,
                                      grade ? mines + ", " + wording::nameOf(*grade) : mines);
    }

    void printAnswer(const PaperPuzzle& puzzle) {
        const std::vector<sweeper::Inference>& steps = puzzle.solution.steps;
        Diagram whole{
            .position = puzzle.position, .part = allOf(puzzle.position), .numbered = true};
        for (const Cell cell : puzzle.board.ground.cells()) {
            if (puzzle.board.ground[cell] == sweeper::Ground::Mine) {
                whole.mines.push_back(cell);
            }
        }
        for (int number = 1; const sweeper::Inference& step : steps) {
            for (const Cell cell : step.mines.empty() ? step.safe : step.mines) {
                whole.labels.emplace(cell, QString::number(number));
            }
            ++number;
        }
        const int side =
            std::min({room_.width() / whole.cells().width(), 80, 1700 / whole.cells().height()});
        top_ += sheetGap;
        keepRoom(heightOf(room_.width(), headingOf(puzzle), 40, true) +
                 side * whole.cells().height());
        flow(headingOf(puzzle), 40, true);
        draw(whole, {0, top_}, side);
        top_ += side * whole.cells().height() + sheetGap / 2;

        Diagram known{.position = puzzle.position, .numbered = true};
        for (int number = 1; const sweeper::Inference& step : steps) {
            if (reasoningOf(step) > sweeper::Reasoning::OneNumber) {
                printProof(known, number, step.proof);
            }
            known.mines.insert(known.mines.end(), step.mines.begin(), step.mines.end());
            known.safe.insert(known.safe.end(), step.safe.begin(), step.safe.end());
            ++number;
        }
        if (!puzzle.solution.grade || puzzle.solution.grade == sweeper::Grade::Easy) {
            flow(puzzle.solution.grade ? wording::describe(sweeper::Grade::Easy)
                                       : tr("The remaining steps are too tangled to explain."),
                 30);
        }
    }

    /// The part of the board that a proof speaks of, with its lines beside it.
    void printProof(Diagram diagram, int number, const sweeper::Proof& proof) {
        QStringList lines;
        QRect part;
        const auto include = [&part](const std::vector<Cell>& cells, int margin) {
            for (const Cell cell : cells) {
                part |= QRect(cell.x - margin, cell.y - margin, 2 * margin + 1, 2 * margin + 1);
            }
        };
        for (int index = 0; index < std::ssize(proof); ++index) {
            const sweeper::ProofLine& line = proof[index];
            const QString words = wording::describe(wordsOfLine(proof, index));
            // On paper no number is ringed for one line alone, and no tile is lit.
            QString text =
                line.numbers.empty()
                    ? words
                    : tr("At %1: %2")
                          .arg(wording::describe(Sentences{catalog::placeNames(line.numbers)}),
                               words);
            if (!line.isLettered() && !line.cells.empty()) {
                text += QString(" (%1)").arg(
                    wording::describe(Sentences{catalog::placeNames(line.cells)}));
            }
            lines << text;
            include(line.numbers, 1);
            include(line.cells, 0);
            for (const Cell cell : line.isLettered() ? line.cells : std::vector<Cell>()) {
                diagram.labels[cell] += letterOf(letterOfLine(proof, index));
            }
        }
        diagram.part = part & allOf(diagram.position);
        diagram.ringed = numbersOf(proof);
        const int left = room_.width() * 2 / 5;
        const int side = std::min(
            {(left - sheetGap / 2) / diagram.cells().width(), 70, 1200 / diagram.cells().height()});
        const QString heading = tr("Step %1").arg(number);
        const int width = room_.width() - left;
        keepRoom(std::max(side * diagram.cells().height(),
                          heightOf(width, heading + '\n' + lines.join('\n'), 30, true)));
        draw(diagram, {0, top_}, side);
        int bottom = top_ + side * diagram.cells().height();
        top_ += write({left, top_}, width, heading, 30, true);
        for (const QString& line : std::as_const(lines)) {
            bottom = keepRoom(heightOf(width, line, 30)) ? bottom : 0;
            top_ += write({left, top_}, width, line, 30);
        }
        top_ = std::max(top_, bottom) + sheetGap / 2;
    }

    void writeNameLine() {
        const QString name = tr("Name:");
        const int height = write({room_.width() / 2, 0}, room_.width() / 2, name, 34);
        painter_.setPen(QPen(Qt::black, 2));
        painter_.drawLine(room_.width() / 2 + painter_.fontMetrics().horizontalAdvance(name + ' '),
                          height, room_.width(), height);
        top_ = height + sheetGap / 2;
    }

    void turnPage() {
        turnPage_();
        top_ = 0;
    }

    /// False if that took a new page.
    bool keepRoom(int height) {
        const bool fits = top_ == 0 || top_ + height <= room_.height();
        if (!fits) {
            turnPage();
        }
        return fits;
    }

    void flow(const QString& text, int size, bool bold = false) {
        keepRoom(heightOf(room_.width(), text, size, bold));
        top_ += write({0, top_}, room_.width(), text, size, bold);
    }

    void useFont(int size, bool bold) {
        QFont font = painter_.font();
        font.setPixelSize(std::max(size, 1));
        font.setBold(bold);
        // Hinting would break the lines of a preview elsewhere than those of the print.
        font.setHintingPreference(QFont::PreferNoHinting);
        painter_.setFont(font);
    }

    int heightOf(int width, const QString& text, int size, bool bold = false) {
        useFont(size, bold);
        return text.isEmpty()
                   ? 0
                   : painter_
                         .boundingRect(QRect(0, 0, width, room_.height()), Qt::TextWordWrap, text)
                         .height();
    }

    /// Returns the height that the text takes.
    int write(QPoint corner, int width, const QString& text, int size, bool bold = false) {
        const int height = heightOf(width, text, size, bold);
        painter_.drawText(QRect(corner, QSize(width, room_.height())), Qt::TextWordWrap, text);
        return height;
    }

    void draw(const Diagram& diagram, QPoint corner, int side) {
        painter_.setPen(QPen(Qt::black, 2));
        const QPoint first = corner + (diagram.numbered ? QPoint(side, side) : QPoint());
        const auto placeOf = [&](int x, int y) {
            return QRect(first + (QPoint(x, y) - diagram.part.topLeft()) * side, QSize(side, side));
        };
        for (int y = diagram.part.top(); y <= diagram.part.bottom(); ++y) {
            for (int x = diagram.part.left(); x <= diagram.part.right(); ++x) {
                drawCell(diagram, {x, y}, placeOf(x, y));
            }
        }
        useFont(side * 2 / 5, false);
        for (int x = diagram.part.left(); diagram.numbered && x <= diagram.part.right(); ++x) {
            painter_.drawText(placeOf(x, diagram.part.top() - 1), Qt::AlignCenter,
                              QString::number(x + 1));
        }
        for (int y = diagram.part.top(); diagram.numbered && y <= diagram.part.bottom(); ++y) {
            painter_.drawText(placeOf(diagram.part.left() - 1, y), Qt::AlignCenter,
                              QString::number(y + 1));
        }
    }

    void drawCell(const Diagram& diagram, Cell cell, const QRect& place) {
        const auto isAmong = [cell](const std::vector<Cell>& cells) {
            return std::ranges::count(cells, cell) > 0;
        };
        const std::int8_t clue = diagram.position.clues[cell];
        const QPointF middle = QRectF(place).center();
        const int side = place.width();
        if (clue == sweeper::holeClue) {
            // Blacked out as in a crossword, or a lone hole would look like an empty cell.
            painter_.fillRect(place, QColor(0x808080));
            return;
        }
        painter_.setBrush(clue >= 0 ? QColor(0xe6e6e6) : Qt::white);
        painter_.drawRect(place);
        if (isAmong(diagram.ringed)) {
            painter_.drawEllipse(middle, side * .42, side * .42);
        }
        if (clue >= 0) {
            useFont(side * 3 / 5, true);
            painter_.drawText(place, Qt::AlignCenter, QString::number(clue));
        } else if (isAmong(diagram.mines)) {
            painter_.setBrush(Qt::black);
            painter_.drawEllipse(middle + QPointF(side, side) * .1, side * .22, side * .22);
        } else if (isAmong(diagram.safe)) {
            painter_.drawLine(middle - QPointF(side * .2, 0), middle + QPointF(side * .2, 0));
        }
        if (const auto label = diagram.labels.find(cell); label != diagram.labels.end()) {
            useFont(side * (diagram.ringed.empty() ? 30 : 40) / 100, !diagram.ringed.empty());
            painter_.drawText(place.adjusted(side / 16, 0, 0, 0), Qt::TextWrapAnywhere,
                              label->second);
        }
    }

    QPainter& painter_;
    std::function<void()> turnPage_;
    QSize room_ = wholeSheet() - QSize(2, 2) * sheetMargin;
    /// How far down the page is filled.
    int top_ = 0;
};

/// Paints one page of the puzzles, and returns how many there are.
int paintSheetPage(QImage& image, const PaperPack& pack, int wanted) {
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = 1. * image.width() / wholeSheet().width();
    int page = 0;
    const auto aim = [&] {
        painter.resetTransform();
        painter.scale(scale, scale);
        painter.translate(sheetMargin, sheetMargin + (page - wanted) * wholeSheet().height());
    };
    aim();
    Sheet(painter, [&] {
        ++page;
        aim();
    }).printPuzzles(pack);
    return page + 1;
}

} // namespace

QPageSize::PageSizeId paperOf(const QLocale& locale) {
    using enum QLocale::Country;
    // The list is that of the Unicode CLDR's `paperSize`, which Qt does not offer.
    constexpr std::array letterCountries{
        Belize, Canada,    Chile,  Colombia,    CostaRica,  ElSalvador,   Guatemala,
        Mexico, Nicaragua, Panama, Philippines, PuertoRico, UnitedStates, Venezuela};
    return std::ranges::count(letterCountries, locale.territory()) > 0 ? QPageSize::Letter
                                                                       : QPageSize::A4;
}

QByteArray printSheet(const PaperPack& pack, SheetKind kind) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&file);
    pdf.setTitle(pack.title);
    pdf.setCreator("Flag Day");
    pdf.setResolution(sheetDotsPerInch);
    pdf.setPageSize(QPageSize(paperOf(QLocale::system())));
    pdf.setPageMargins(QMarginsF(1, 1, 1, 1) * sheetMargin / 10, QPageLayout::Millimeter);
    QPainter painter(&pdf);
    Sheet sheet(painter, [&pdf] { pdf.newPage(); });
    kind == SheetKind::Puzzles ? sheet.printPuzzles(pack) : sheet.printAnswers(pack);
    painter.end();
    return file.data();
}

int countSheetPages(const PaperPack& pack) {
    constexpr QSize thumbnail(21, 30);
    QImage image(thumbnail, QImage::Format_RGB32);
    return paintSheetPage(image, pack, 0);
}

QImage previewSheet(const PaperPack& pack, int page, QSize room) {
    QImage image(wholeSheet().scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1}),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    paintSheetPage(image, pack, page);
    return image;
}

} // namespace flagday::ui

#include "core/formats/checks.h"
#include "core/formats/grid.h"
#include "core/formats/labels.h"
#include "core/formats/limits.h"
#include "core/formats/typed/heading.h"
#include "core/formats/typed/inline_grid.h"
#include "core/formats/typed/prose.h"
#include "core/formats/typed/rows.h"
#include "core/formats/typed/size_line.h"

namespace flagday::formats {
namespace {

struct FoundGrid {
    TypedGrid grid;
    /// The lines above it.
    std::vector<Line> headings;
};

bool isPadding(const Line& line) {
    return withoutPadding(line.text).isEmpty();
}

/// Prose and other programs' files have a few of a grid's characters, but only a few.
bool resemblesGrid(std::span<const Line> lines) {
    const std::vector<Row> rows = splitRows(lines);
    return 3 * countStrays(rows, likelierGame(rows)) < 2 * countTyped(rows);
}

/// Refuses at once what is too long to be searched.
std::optional<ReadError> checkLength(QStringView text) {
    constexpr int mostCells = 100'000;
    if (text.size() <= mostCells) {
        return std::nullopt;
    }
    const bool huge = text.trimmed().size() > longestMessage;
    const std::vector<Line> lines = Lines(huge ? text.first(mostCells) : text).takeUpTo(gridCutoff);
    const std::vector<Row> rows = splitRows(lines);
    if (!huge && countTyped(rows) <= mostCells) {
        return std::nullopt;
    }
    return resemblesGrid(lines) ? checkSize(likelierGame(rows), {gridCutoff, gridCutoff})
                                : ReadError{ReadError::Code::NotABoard};
}

/// "9x9, 10 mines" gives the size, and is a title all the same.
bool isTitleWithSize(const Line& line, std::span<const Line> below) {
    if (!couldStateSize(line.text) ||
        std::ranges::none_of(line.text, [](QChar one) { return one.isLetter() || one == u'#'; })) {
        return false;
    }
    const auto heading = isHeading(line, below);
    return heading && *heading && !isProse(below.front().text);
}

/// Two fenced blocks or quotations of several rows each are not one board.
std::optional<ReadError> checkOneBlock(std::span<const Line> lines) {
    int blocks = 0;
    int length = 0;
    for (const Line* previous = nullptr; const Line& line : lines) {
        if (previous != nullptr &&
            QStringView(previous->text.end(), line.text.begin()).contains(seam)) {
            length = 0;
        }
        if (!isPadding(line) && ++length == 2 && ++blocks == 2) {
            return ReadError{ReadError::Code::SecondBoard, previous->place};
        }
        previous = &line;
    }
    return std::nullopt;
}

Read<FoundGrid> withHeadings(const Read<TypedGrid>& grid, std::span<const Line> lines,
                             std::vector<Line> headings) {
    if (const auto error = grid ? checkOneBlock(lines) : grid.error()) {
        return *error;
    }
    return FoundGrid{*grid, std::move(headings)};
}

/// Whether a grid could be refused so only for having this line in it.
bool mayBlame(const Line& line, const ReadError& error) {
    return error.code == ReadError::Code::BadSize ||
           (error.place.line == line.place.line && error.code != ReadError::Code::LabelsOrCells);
}

/// Passes lines of words until the rest is a grid, or has a fault of its own.
Read<FoundGrid> findGridInLines(std::vector<Line> all) {
    // Each try reads the whole grid.
    constexpr int mostTries = 6;
    std::vector<Line> headings;
    std::span<Line> lines(all);
    for (int tries = 0; tries < mostTries;) {
        // A spreadsheet's empty rows above a title are layout; above a row they may be safe cells.
        const auto first = std::ranges::find_if_not(lines, isPadding);
        if (first == lines.end()) {
            break;
        }
        const std::span<Line> below(first + 1, lines.end());
        const auto next = std::ranges::find_if_not(below, isPadding);
        const bool words =
            (isProse(first->text) || (couldStateSize(first->text) && first->text.contains(u' '))) &&
            next != below.end() && isProse(next->text);
        if (!words && !isOrnament(*first, below)) {
            ++tries;
            const auto grid = readSizedGrid(lines);
            if (grid && isTitleWithSize(*first, below)) {
                headings.push_back(*first);
            }
            if (grid || !mayBlame(*first, grid.error())) {
                return withHeadings(grid, lines, headings);
            }
            if (!resemblesGrid({&*first, 1}) && !resemblesGrid(below)) {
                break;
            }
            const auto row = rowAfterWords(*first, below);
            if (row && *row) {
                *first = **row;
                continue;
            }
            const auto heading = row ? isHeading(*first, below) : row.error();
            if (!heading || !*heading) {
                return heading ? grid.error() : heading.error();
            }
        }
        headings.push_back(*first);
        lines = below;
    }
    return ReadError{ReadError::Code::NotABoard};
}

/// The lines before an inline grid, unless one of them or of those after it looks like a row too.
std::optional<std::vector<Line>> wordsAround(QStringView text, QStringView grid) {
    std::vector<Line> before = Lines({text.begin(), grid.begin()}).takeUpTo(gridCutoff);
    std::vector<Line> after = Lines({grid.end(), text.end()}).takeUpTo(gridCutoff);
    std::erase_if(before, [&](const Line& line) { return line.text.end() == grid.begin(); });
    std::erase_if(after, [&](const Line& line) { return line.text.begin() == grid.end(); });
    const auto isWords = [](const Line& line) {
        return isPadding(line) || isProse(line.text) || couldStateSize(line.text) ||
               line.text.startsWith(u"//");
    };
    const bool alone = std::ranges::all_of(before, isWords) && std::ranges::all_of(after, isWords);
    return alone ? std::optional(before) : std::nullopt;
}

Read<FoundGrid> findGrid(QStringView text) {
    if (auto error = checkLength(text)) {
        return *error;
    }
    if (const auto first = findInlineGrid(text)) {
        if (!*first) {
            return first->error();
        }
        const QStringView own = (*first)->whole;
        if (const auto second = findInlineGrid({own.end(), text.end()}); second && *second) {
            return ReadError{ReadError::Code::SecondBoard,
                             Line{text, {1, 1}}.placeOf((*second)->whole.begin() - text.begin())};
        }
        if (const auto headings = wordsAround(text, own)) {
            return withHeadings(readGrid((*first)->rows), {}, *headings);
        }
    }
    return findGridInLines(Lines(withoutAfterword(text, Afterword::Any)).takeUpTo(2 * gridCutoff));
}

/// The one heading that is no size, unless it is a sentence too long for a title.
Read<std::string> titleAmong(std::vector<Line> headings) {
    if (headings.size() > 1) {
        std::erase_if(headings, [](const Line& line) {
            return isPadding(line) || couldStateSize(line.text);
        });
    }
    if (headings.size() != 1) {
        return std::string();
    }
    const QString heading = withoutPadding(headings[0].text);
    const auto title = readLabel({heading, headings[0].place});
    return title || !QStringView(u".:!?").contains(heading.back()) ? title : std::string();
}

} // namespace

Read<catalog::Puzzle> readBareGrid(QStringView text, Warnings* warnings) {
    auto found = findGrid(text);
    const auto title = found ? titleAmong(found->headings) : found.error();
    if (!title) {
        return title.error();
    }
    if (warnings != nullptr && found->grid.warning) {
        warnings->push_back(*found->grid.warning);
    }
    return catalog::Puzzle{std::move(found->grid.board), *title};
}

} // namespace flagday::formats

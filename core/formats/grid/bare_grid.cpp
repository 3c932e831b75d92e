#include "core/formats/grid/checks.h"
#include "core/formats/grid/grid.h"
#include "core/formats/limits.h"
#include "core/formats/typed/inline_grid.h"
#include "core/formats/typed/prose.h"
#include "core/formats/typed/readings.h"

namespace flagday::formats {
namespace {

/// Refuses at once what is too long to be searched.
std::optional<ReadError> checkLength(QStringView text) {
    constexpr int mostCells = 100'000;
    if (text.size() <= mostCells) {
        return std::nullopt;
    }
    const bool huge = text.trimmed().size() > longestMessage;
    const std::vector<Row> rows =
        splitRows(Lines(huge ? text.first(mostCells) : text).takeUpTo(gridCutoff));
    if (!huge && countTyped(rows) <= mostCells) {
        return std::nullopt;
    }
    return resemblesGrid(rows) ? checkSize(likelierGame(rows), {gridCutoff, gridCutoff})
                               : ReadError{ReadError::Code::NotABoard};
}

/// The lines before an inline grid, unless one of them or of those after it looks like a row too.
std::optional<std::vector<Line>> wordsAround(QStringView text, QStringView grid) {
    std::vector<Line> before = Lines({text.begin(), grid.begin()}).takeUpTo(gridCutoff);
    std::vector<Line> after = Lines({grid.end(), text.end()}).takeUpTo(gridCutoff);
    const auto isEmpty = [](const Line& line) { return withoutPadding(line.text).isEmpty(); };
    std::erase_if(
        before, [&](const Line& line) { return isEmpty(line) || line.text.end() == grid.begin(); });
    std::erase_if(
        after, [&](const Line& line) { return isEmpty(line) || line.text.begin() == grid.end(); });
    const auto isWords = [](const Line& line) {
        return isProse(line.text) || !sizeNumbersIn(line.text).isEmpty() ||
               line.text.startsWith(u"//");
    };
    const bool alone = std::ranges::all_of(before, isWords) && std::ranges::all_of(after, isWords);
    return alone ? std::optional(before) : std::nullopt;
}

ReadError twoInlineGrids(const Line& text, const InlineGrid& first, const InlineGrid& second) {
    ReadError error{ReadError::Code::SecondBoard,
                    text.placeOf(second.whole.begin() - text.text.begin())};
    for (const InlineGrid& one : {first, second}) {
        if (const auto grid = readGrid(one.rows)) {
            error.readings.push_back({grid->board});
        }
    }
    return error;
}

Read<PlacedReading> findGrid(QStringView text) {
    if (auto error = checkLength(text)) {
        return *error;
    }
    if (const auto first = findInlineGrid(text)) {
        if (!*first) {
            return first->error();
        }
        const QStringView own = (*first)->whole;
        if (const auto second = findInlineGrid({own.end(), text.end()}); second && *second) {
            return twoInlineGrids({text, {1, 1}}, **first, **second);
        }
        if (const auto headings = wordsAround(text, own)) {
            auto reading = soleReadingOf((*first)->rows, {});
            if (reading) {
                reading->headings = *headings;
            }
            return reading;
        }
    }
    std::vector<Line> lines = Lines(text).takeUpTo(gridCutoff);
    for (Line& line : lines) {
        line.text = upToClosingMark(line.text);
    }
    return soleReadingOf(lines, {.setting = Setting::Message});
}

} // namespace

Read<catalog::Puzzle> readBareGrid(QStringView text, Warnings* warnings) {
    auto found = findGrid(text);
    const auto title = found ? titleAmong(found->headings) : found.error();
    if (!title) {
        return title.error();
    }
    if (warnings != nullptr && found->warning) {
        warnings->push_back(*found->warning);
    }
    return catalog::Puzzle{std::move(found->board), *title};
}

} // namespace flagday::formats

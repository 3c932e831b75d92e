#include "core/formats/typed/readings.h"

#include "core/formats/grid/checks.h"
#include "core/formats/grid/game_syntax.h"
#include "core/formats/typed/axis_labels.h"
#include "core/formats/typed/prose.h"

#include <QMap>
#include <QRegularExpression>

namespace flagday::formats {
namespace {

using LineSpan = std::span<const TextLine>;
using Candidates = std::vector<PlacedReading>;

/// The most boards that are sought in a text, and offered to pick from.
constexpr int mostChoices = 12;

std::vector<Row> rowsIn(LineSpan lines) {
    std::vector<Row> rows;
    for (const TextLine& line : lines) {
        rows.insert(rows.end(), line.rows.begin(), line.rows.end());
    }
    return rows;
}

/// Markdown's rule may be typed just as a row of dashes is. Under a heading it is no row.
void markTableRules(std::vector<TextLine>& lines) {
    const auto hasBar = [&](std::size_t index) { return lines[index].line.text.contains(u'|'); };
    for (std::size_t index = 1; index < lines.size(); ++index) {
        const std::vector<Row>& heading = lines[index - 1].rows;
        if (lines[index].isRule() && hasBar(index) && hasBar(index - 1) &&
            (index == 1 || !hasBar(index - 2) ||
             lines[index - 2].level + 1 < lines[index - 1].level) &&
            (countAmong(heading, u"-*XM@") == 0 || hasWords(heading))) {
            std::ranges::find_if_not(lines[index].rows[0].fields, &Field::isEmpty)->symbol = u'=';
        }
    }
}

std::vector<TextLine> textLinesOf(std::span<const Line> lines, std::vector<Row> rows,
                                  Setting setting) {
    std::vector<TextLine> all;
    auto row = rows.begin();
    int seams = 0;
    for (const Line& line : lines) {
        // A list says where its rows end, so that its lines mean nothing.
        const bool list = setting == Setting::List;
        if (!list && !all.empty() &&
            QStringView(all.back().line.text.end(), line.text.begin()).contains(seam)) {
            ++seams;
        }
        all.push_back({line, {}, list ? static_cast<int>(all.size()) : line.place.line + seams});
        for (; row != rows.end() && row->source.text.begin() <= line.text.end(); ++row) {
            all.back().rows.push_back(std::move(*row));
        }
    }
    markTableRules(all);
    return all;
}

/// The stretches of lines between those of words.
std::vector<LineSpan> runsIn(LineSpan lines) {
    const auto isWords = [](const TextLine& line) { return !line.isRule() && hasWords(line.rows); };
    std::vector<LineSpan> runs;
    for (auto end = lines.begin(); end != lines.end();) {
        const auto begin = std::find_if_not(end, lines.end(), isWords);
        end = std::find_if(begin, lines.end(), isWords);
        if (begin != end) {
            runs.emplace_back(begin, end);
        }
    }
    return runs;
}

/// The parts of a run that blank lines, rules or fences set off from each other, if it has several.
void addBlocks(LineSpan run, std::vector<LineSpan>& blocks) {
    const int pitch = pitchOf(run);
    const bool dashes = countAmong(rowsIn(run), u".0RB") == 0;
    std::vector<LineSpan> found;
    for (const TextLine& line : run) {
        if (line.isBlank() || (line.isRule() && !(dashes && isOnlyDashes(line.rows[0])))) {
            continue;
        }
        if (found.empty() || line.level - found.back().back().level > pitch) {
            found.emplace_back(&line, 1);
        }
        found.back() = {found.back().data(), &line + 1};
    }
    if (found.size() > 1 || (found.size() == 1 && found[0].size() < run.size())) {
        blocks.insert(blocks.end(), found.begin(), found.end());
    }
}

/// Spares the search the readings that would leave out a line which is plainly one row of several.
bool belongsWith(const TextLine& line, const TextLine& inner) {
    const int typed = countTyped(line.rows);
    const int stars = countAmong(line.rows, starSymbols);
    const auto isBinary = [](const TextLine& one) {
        return countAmong(one.rows, u"01") == countTyped(one.rows) && countTyped(one.rows) > 3;
    };
    return line.rows.size() == 1 && inner.rows.size() == 1 &&
           std::abs(line.level - inner.level) == 1 &&
           line.rows[0].width() == inner.rows[0].width() &&
           countStrays(line.rows, likelierGame(line.rows)) == 0 &&
           ((stars > 0 && stars < typed) || countAmong(line.rows, u"RB") > 1 ||
            (isBinary(line) && isBinary(inner))) &&
           sizeNumbersIn(line.line.text).size() < 2;
}

/// Gathers the readings of a text.
class Search {
public:
    Search(LineSpan text, const GridFacts& facts) : text_(text), facts_(facts) {}

    /// Any few lines at the ends of a stretch may be something other than rows.
    void addWithin(LineSpan lines) {
        constexpr std::size_t mostCut = 5;
        for (std::size_t top = 0; top <= mostCut && top < lines.size(); ++top) {
            for (LineSpan grid = lines.subspan(top);
                 !grid.empty() && top + grid.size() + mostCut > lines.size();
                 grid = grid.first(grid.size() - 1)) {
                add(grid);
                if (grid.size() > 1 && belongsWith(grid.back(), grid[grid.size() - 2])) {
                    break;
                }
            }
            if (top + 1 < lines.size() && belongsWith(lines[top], lines[top + 1])) {
                break;
            }
        }
    }

    Candidates found;

private:
    bool add(LineSpan above, LineSpan grid, LineSpan below) {
        const std::size_t before = found.size();
        auto readings = readingsOf(rowsIn(grid), facts_);
        for (Reading& reading : readings ? *std::move(readings) : std::vector<Reading>()) {
            if (auto placed = placeAmong(std::move(reading), above, grid, below, facts_.setting)) {
                found.push_back(*std::move(placed));
            }
        }
        return found.size() > before;
    }

    /// The first row may also end the line above, as in "Try this: RRBB".
    void add(LineSpan grid) {
        static const QRegularExpression boundary(R"((: ?|\h*[`"“‘«]+ ?)| +)");
        const LineSpan above(text_.data(), grid.data());
        const LineSpan below(grid.data() + grid.size(), text_.data() + text_.size());
        const std::size_t first = found.size();
        add(above, grid, below);
        const std::size_t end = found.size();
        if (facts_.setting != Setting::Message || above.empty() || grid[0].rows.empty() ||
            grid[0].level - above.back().level > pitchOf(grid) ||
            countStrays(above.back().rows, likelierGame(grid[0].rows)) == 0) {
            return;
        }
        const Line line = above.back().line;
        for (const auto& match : boundary.globalMatch(line.text.left(gridCutoff).toString())) {
            const Line tail = line.sliced(match.capturedEnd());
            std::vector<TextLine> lines{{tail, splitRows({&tail, 1}), above.back().level}};
            const std::vector<Row> rows = lines[0].rows;
            if (rows.empty() || rows[0].width() != grid[0].rows[0].width() ||
                rows[0].hasGaps() != grid[0].rows[0].hasGaps() ||
                countFields(splitRows(std::array{line.sliced(0, match.capturedEnd())}),
                            [](const Field& one) { return one.symbol.isLetter(); }) < 2) {
                continue;
            }
            lines.insert(lines.end(), grid.begin(), grid.end());
            // After a colon or a quote it is a row, unless it is empty or a short number.
            const bool plainly =
                match.hasCaptured(1) && (countTyped(rows) > 3 || countAmong(rows, u"*XRB.") > 0);
            if (add(above.first(above.size() - 1), lines, below) && plainly) {
                std::for_each(&found[first], &found[end],
                              [](Reading& one) { one.strained = true; });
            }
        }
    }

    LineSpan text_;
    GridFacts facts_;
};

int firstLineOf(const Reading& reading) {
    return reading.rows.front().source.place.line;
}

bool endsBefore(const Reading& one, const Reading& other) {
    return one.rows.back().source.place.line < firstLineOf(other);
}

/// A reading is sound if it has no flaw. One wrong digit may be a slip of the finger, and so counts
/// for no more than a strain.
int flawsOf(const Reading& reading) {
    return std::min(reading.wrongDigits, 2) + reading.labelFlaws +
           (reading.fault      ? 2
            : reading.strained ? 1
                               : 0);
}

/// A text with two boards is as flawed as the worse of them, so that neither opens alone.
int flawsAmong(const Candidates& all, PlacedReading& reading) {
    std::optional<int> other;
    for (const Reading& one : all) {
        if (!one.fault && (endsBefore(one, reading) || endsBefore(reading, one))) {
            other = std::min(flawsOf(one), other.value_or(flawsOf(one)));
        }
    }
    if (other) {
        reading.leftover.reset();
    }
    return reading.leftover ? flawsOf(reading) + 2 : std::max(flawsOf(reading), other.value_or(0));
}

/// The different boards among the readings with the fewest flaws.
Candidates bestOf(Candidates all) {
    std::vector<int> flaws;
    for (PlacedReading& reading : all) {
        flaws.push_back(flawsAmong(all, reading));
    }
    const int fewest = std::ranges::min(flaws);
    Candidates best;
    for (std::size_t index = 0; index < all.size(); ++index) {
        PlacedReading& reading = all[index];
        reading.fault = reading.fault ? reading.fault : reading.leftover;
        if (flaws[index] == fewest && std::ssize(best) < mostChoices &&
            std::ranges::count(best, reading.board, &Reading::board) == 0) {
            best.push_back(std::move(reading));
        }
    }
    return best;
}

/// The lines that the readings do not all take alike, as in "1, 4-6".
ReadError linesInDoubt(const Candidates& readings) {
    QMap<int, QList<int>> widths;
    for (qsizetype index = 0; const Reading& reading : readings) {
        for (const Row& row : reading.rows) {
            QList<int>& ofLine = widths[row.source.place.line];
            ofLine.resize(std::ssize(readings));
            ofLine[index] += row.width();
        }
        ++index;
    }
    QList<int> lines = widths.keys();
    const auto isAgreed = [&](int line) {
        return widths[line].count(widths[line][0]) == std::ssize(readings);
    };
    if (!std::ranges::all_of(lines, isAgreed)) {
        lines.removeIf(isAgreed);
    }
    QStringList ranges;
    for (const int line : lines) {
        if (!lines.contains(line - 1)) {
            ranges += QString::number(line);
        } else if (!lines.contains(line + 1)) {
            ranges.back() += u'-' + QString::number(line);
        }
    }
    return {ReadError::Code::UnclearGrid, {lines[0]}, ranges.join(", ")};
}

ReadError doubtAmong(const Candidates& readings) {
    const auto second = std::ranges::find_if(readings, [&](const Reading& one) {
        return std::ranges::any_of(readings,
                                   [&](const Reading& other) { return endsBefore(other, one); });
    });
    ReadError error =
        std::ranges::all_of(readings, [](const Reading& one) { return one.fault.has_value(); })
            ? *readings[0].fault
        : second != readings.end()
            ? ReadError{ReadError::Code::SecondBoard, second->rows[0].source.trimmed().place}
            : linesInDoubt(readings);
    for (const PlacedReading& reading : readings) {
        const auto title = titleAmong(reading.headings);
        error.readings.push_back({reading.board, title ? *title : std::string()});
    }
    return error;
}

/// Why a text with no reading has none: the fault of its longest stretch, past any title.
ReadError faultOf(const std::vector<LineSpan>& runs, std::size_t lineCount,
                  const GridFacts& facts) {
    const auto typed = [](LineSpan run) { return countTyped(rowsIn(run)); };
    LineSpan lines = runs.empty() ? LineSpan() : std::ranges::max(runs, {}, typed);
    const std::vector<Row> rows = rowsIn(lines);
    const bool message = facts.setting == Setting::Message;
    if (message && (!resemblesGrid(rows) || (rows.size() < 2 && lineCount > 2))) {
        return {ReadError::Code::NotABoard};
    }
    while (message && lines.size() > 2 &&
           (lines[0].isRule() || lines[0].isBlank() ||
            countStrays(lines[0].rows, likelierGame(rows)) > countTyped(lines[0].rows) / 2)) {
        lines = lines.subspan(1);
    }
    const auto whole = readingsOf(rowsIn(lines), facts);
    return whole ? ReadError{ReadError::Code::NotABoard} : whole.error();
}

} // namespace

Read<PlacedReading> soleReadingOf(std::span<const Line> lines, const GridFacts& facts) {
    std::vector<Row> rows = splitRows(lines);
    const bool message = facts.setting == Setting::Message;
    if (isCutOff(lines, rows)) {
        return message && !resemblesGrid(rows)
                   ? ReadError{ReadError::Code::NotABoard}
                   : *checkSize(facts.game.value_or(likelierGame(rows)), {gridCutoff, gridCutoff});
    }
    const std::vector<TextLine> text = textLinesOf(lines, std::move(rows), facts.setting);
    const std::vector<LineSpan> runs = message ? runsIn(text) : std::vector{LineSpan(text)};
    std::vector<LineSpan> blocks;
    for (const LineSpan run : message ? runs : std::vector<LineSpan>()) {
        addBlocks(run, blocks);
    }
    Search search(text, facts);
    for (const std::vector<LineSpan>& stretches : {runs, blocks}) {
        int fruitful = 0;
        for (auto next = stretches.begin(); next != stretches.end() && fruitful < mostChoices;) {
            const std::size_t before = search.found.size();
            search.addWithin(*next++);
            fruitful += search.found.size() > before ? 1 : 0;
        }
    }
    if (search.found.empty()) {
        return faultOf(runs, text.size(), facts);
    }
    Candidates best = bestOf(std::move(search.found));
    // Where the text may hold two boards, those come before the reading that joins them.
    std::ranges::stable_partition(best, [all = best](const Reading& one) {
        return std::ranges::any_of(all, [&](const Reading& other) {
            return endsBefore(one, other) || endsBefore(other, one);
        });
    });
    if (best.size() > 1 || best[0].fault) {
        return doubtAmong(best);
    }
    return std::move(best[0]);
}

} // namespace flagday::formats

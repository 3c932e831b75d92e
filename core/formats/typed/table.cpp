#include "core/formats/typed/table.h"

#include "core/formats/grid/checks.h"
#include "core/formats/grid/game_syntax.h"
#include "core/formats/typed/axis_labels.h"
#include "core/formats/typed/spaces.h"

#include <ranges>

namespace flagday::formats {
namespace {

using Rows = std::vector<Row>;
using Readings = std::vector<Reading>;

SymbolTest symbolTestOf(GameId game, std::span<const Row> rows, bool named) {
    // Beside safe cells that are written another way, a dash means something else.
    const bool dashes = countAmong(rows, u".0") == 0;
    // Without them, an underscore may be meant for a safe cell and not for a hole.
    const bool holes = named || !dashes || countFields(rows, [](const Field& field) {
                                               return field.emoji && field.symbol == holeSymbol;
                                           }) > 0;
    return [syntax = syntaxOf(game), dashes, holes](QChar symbol) {
        return symbol.isNull() ? syntax.emptyIsCell
                               : syntax.symbols.contains(symbol) && (dashes || symbol != u'-') &&
                                     (holes || symbol != holeSymbol);
    };
}

/// Notes whether a grid writes its mines, its blank cells or its gaps in two ways.
void noteTwoWays(Reading& reading) {
    std::optional<std::pair<QChar, bool>> mine;
    std::optional<std::pair<QChar, bool>> blank;
    std::optional<bool> touching;
    const auto changes = [](auto& last, auto next) {
        return std::exchange(last, next).value_or(next) != next;
    };
    for (const Row& row : reading.rows) {
        for (const Field* previous = nullptr; const Field& field : row.fields) {
            const bool isBlank = field.isEmpty() || isAmong(field, blankSymbols);
            reading.strained |=
                (isBlank || isAmong(field, starSymbols)) &&
                changes(isBlank ? blank : mine, std::pair(field.symbol, field.emoji));
            reading.uneven |= previous != nullptr &&
                              changes(touching, !row.delimited && previous->touches(field));
            previous = &field;
        }
    }
    reading.strained |= reading.uneven;
}

/// Takes every field for a cell, and `mine` for a star.
Read<Reading> readCells(Rows rows, const GridFacts& facts, QChar mine = u'*') {
    const GameId game = facts.game ? *facts.game : likelierGame(rows);
    const GameSyntax syntax = syntaxOf(game);
    if (std::ranges::any_of(rows, [](const Row& row) { return row.width() >= gridCutoff; })) {
        return *checkSize(game, {gridCutoff, gridCutoff});
    }
    dropMargins(rows, syntax.emptyIsCell);
    if (rows.empty()) {
        return ReadError{ReadError::Code::NoGrid};
    }
    const auto meant = [mine](QChar symbol) { return symbol == mine ? QChar(u'*') : symbol; };
    const SymbolTest belongs = [&, test = symbolTestOf(game, rows, facts.game.has_value())](
                                   QChar symbol) { return test(meant(symbol)); };
    Grid<QChar> symbols({usualWidth(rows), static_cast<int>(rows.size())});
    std::optional<Cell> start = facts.start;
    for (const Cell cell : symbols.cells()) {
        const Row& row = rows[cell.y];
        if (auto error = cell.x == 0 ? checkRow(row, symbols.width(), belongs) : std::nullopt) {
            return *error;
        }
        symbols[cell] = meant(row.fields[cell.x].symbol);
        if (symbols[cell] == startSymbol && std::exchange(start, cell).value_or(cell) != cell) {
            return ReadError{ReadError::Code::SecondStart, row.placeOf(row.fields[cell.x])};
        }
    }
    if (auto error = checkSize(game, symbols.size())) {
        return *error;
    }
    if (start && !symbols.contains(*start)) {
        return ReadError{ReadError::Code::BadStart};
    }
    auto board = syntax.fromSymbols(symbols, start);
    if (!board) {
        return board.error();
    }
    const std::vector<WrongDigit> wrong = syntax.wrongDigits(symbols);
    Reading reading{{*std::move(board)}, {}, static_cast<int>(wrong.size())};
    if (!wrong.empty()) {
        const auto [cell, mines] = wrong.front();
        reading.warning = {.code = ReadError::Code::WrongDigit,
                           .place = rows[cell.y].placeOf(rows[cell.y].fields[cell.x]),
                           .found = symbols[cell].digitValue(),
                           .expected = mines,
                           .cell = cell};
    }
    // Among numbers, an empty field or a dash should stand where no mine is near.
    std::ranges::replace_if(
        symbols, [](QChar one) { return one.isNull() || one == u'-'; }, u'0');
    reading.strained = syntax.wrongDigits(symbols).size() > wrong.size();
    reading.rows = std::move(rows);
    noteTwoWays(reading);
    return reading;
}

/// Any one symbol that we do not know is the mine, if all the numbers bear that out.
Read<Reading> readAnyMine(const Rows& rows, const GridFacts& facts) {
    auto usual = readCells(rows, facts);
    if (usual || usual.error().code != ReadError::Code::StrayCharacter || !hasDigits(rows) ||
        countAmong(rows, starSymbols) > 0) {
        return usual;
    }
    const QChar mine = usual.error().text.front().toUpper();
    auto other = readCells(rows, facts, mine);
    return other && other->wrongDigits == 0 && !other->strained && mine != holeSymbol ? other
                                                                                      : usual;
}

enum Side : std::uint8_t { Top = 1, Left = 2, Bottom = 4, Right = 8 };

/// Without the empty rows and columns on these sides.
Rows withoutSides(Rows rows, int sides) {
    std::ptrdiff_t left = gridCutoff;
    std::ptrdiff_t right = gridCutoff;
    for (const Row& row : rows) {
        const auto& fields = row.fields;
        left = std::min(left, std::ranges::find_if_not(fields, &Field::isEmpty) - fields.begin());
        right = std::min(right,
                         std::ranges::find_if_not(fields.rbegin(), fields.rend(), &Field::isEmpty) -
                             fields.rbegin());
    }
    for (Row& row : rows) {
        row.fields.resize(row.width() - ((sides & Right) != 0 ? right : 0));
        row.fields.erase(row.fields.begin(), row.fields.begin() + ((sides & Left) != 0 ? left : 0));
    }
    while ((sides & Bottom) != 0 && rows.back().isBlank()) {
        rows.pop_back();
    }
    if ((sides & Top) != 0) {
        rows.erase(rows.begin(), std::ranges::find_if_not(rows, &Row::isBlank));
    }
    return rows;
}

/// Empty fields round numbers may be margins if they disagree as cells, or if they lie only above
/// and to the left, which is where a spreadsheet saves margins.
void addCropped(const Reading& whole, const GridFacts& facts, Readings& all) {
    const auto isFull = [](const Rows& rows) {
        return countTyped(rows) == std::ssize(rows) * rows[0].width();
    };
    if (isFull(whole.rows) || !hasDigits(whole.rows)) {
        return;
    }
    for (int sides = Top; sides <= (Top | Left | Bottom | Right); ++sides) {
        if (whole.strained || sides == (Top | Left)) {
            const auto inner = readAnyMine(withoutSides(whole.rows, sides), facts);
            if (inner && !inner->strained && (whole.strained || isFull(inner->rows))) {
                all.push_back(*inner);
            }
        }
    }
}

/// Whether a column is empty in a grid that needs no empty fields, or has the widest gap of every
/// row before it.
bool partsTwoGrids(const Reading& whole, int x) {
    return std::ranges::all_of(whole.rows, [&](const Row& row) {
        const auto step = [&](int to) { return row.fields[to].slot - row.fields[to - 1].slot; };
        return row.delimited ? whole.strained && row.fields[x].isEmpty()
                             : step(x) > std::max(step(x - 1), step(x + 1));
    });
}

/// Two boards side by side are as likely as the one that they would make.
void addHalves(const Reading& whole, const GridFacts& facts, Readings& all) {
    for (int x = 2; x + 2 <= whole.rows[0].width(); ++x) {
        if (!partsTwoGrids(whole, x)) {
            continue;
        }
        std::array halves{whole.rows, whole.rows};
        for (std::size_t y = 0; y < whole.rows.size(); ++y) {
            halves[0][y].fields.resize(x);
            halves[1][y].fields.erase(halves[1][y].fields.begin(), halves[1][y].fields.begin() + x);
        }
        const std::array both{readCells(halves[0], facts), readCells(halves[1], facts)};
        if (both[0] && both[1]) {
            for (const auto& half : both) {
                all.push_back(*half);
                all.back().wrongDigits = whole.wrongDigits;
                all.back().strained = whole.strained;
            }
        }
        return;
    }
}

Read<Readings> readingsOfCells(const Rows& rows, const GridFacts& facts) {
    if (const auto spaced = withSpacesAsCells(rows)) {
        if (auto reading = readCells(spaced->rows, facts); reading && reading->wrongDigits == 0) {
            const bool unclear =
                spaced->doubt && spaced->doubt->code == ReadError::Code::UnclearSpaces;
            (unclear ? reading->fault : reading->warning) = spaced->doubt;
            reading->strained = reading->uneven = false;
            reading->spaced = spaced->doubt || countTyped(spaced->rows) > countTyped(rows);
            return Readings{*std::move(reading)};
        }
    }
    const auto whole = readAnyMine(rows, facts);
    if (!whole) {
        return whole.error();
    }
    Readings all{*whole};
    addCropped(*whole, facts, all);
    if (facts.setting == Setting::Message) {
        addHalves(*whole, facts, all);
    }
    return all;
}

/// Adds the readings of the rows with something left out. Where neither has any, the fault that
/// remains without it is the truer one.
template <class Mark> void addReadings(Read<Readings>& all, Read<Readings> more, Mark mark) {
    if (more) {
        std::ranges::for_each(*more, mark);
    }
    if (!all && (more || more.error().code != ReadError::Code::BadSize)) {
        all = std::move(more);
    } else if (more) {
        std::ranges::move(*more, std::back_inserter(*all));
    }
}

/// With and without the labels on the left, and then the same for the right.
Read<Readings> readingsWithLabels(const Rows& rows, const GridFacts& facts, Side side = Left) {
    const auto next = [&](const Rows& some) {
        return side == Left ? readingsWithLabels(some, facts, Right) : readingsOfCells(some, facts);
    };
    auto all = next(rows);
    if (const auto inner = side == Left ? withoutLeftLabels(rows) : withoutRightLabels(rows)) {
        const bool likeCells = all && !all->front().uneven && hasDigits(*inner);
        const bool sound = likeCells && all->front().wrongDigits == 0 && !all->front().strained;
        auto more = next(*inner);
        // Two rows often count by chance, so with a fault they are more likely mistyped.
        if (inner->size() > 2 || (more && (all || side == Left || !hasDigits(*inner)))) {
            addReadings(all, std::move(more), [&](Reading& reading) {
                reading.labelled = true;
                reading.labelFlaws = std::max(reading.labelFlaws, sound ? 2 : likeCells ? 1 : 0);
            });
        }
    }
    return all;
}

/// Without the rules between all the rows, or else the one under a table's heading.
std::optional<Rows> withoutRules(Rows rows) {
    std::erase_if(rows, [](const Row& row) { return row.fields.empty(); });
    if (rows.size() < 3 || !isRuled(rows[1])) {
        return std::nullopt;
    }
    Rows cells;
    bool alternate = rows.size() % 2 == 1 && (rows[1].delimited || !isOnlyDashes(rows[1]));
    for (std::size_t y = 0; y < rows.size(); y += 2) {
        cells.push_back(rows[y]);
        alternate &= y == 0 || (isRuled(rows[y - 1]) &&
                                symbolsIn(rows[y - 1]).size() == symbolsIn(rows[1]).size());
    }
    const bool underHeading = rows[1].source.text.contains(u'|');
    rows.erase(rows.begin() + 1);
    return alternate ? std::optional(cells) : underHeading ? std::optional(rows) : std::nullopt;
}

} // namespace

Read<Readings> readingsOf(const Rows& rows, const GridFacts& facts) {
    auto all = readingsWithLabels(rows, facts);
    if (const auto inner = withoutRules(rows)) {
        const bool likeCells =
            all && countAmong(*inner, u"-") > 0 && rows[1].slotCount == rows[0].slotCount;
        addReadings(all, readingsWithLabels(*inner, facts),
                    [&](Reading& reading) { reading.strained |= likeCells; });
    }
    return all;
}

} // namespace flagday::formats

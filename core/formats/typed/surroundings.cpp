#include "core/formats/typed/surroundings.h"

#include "core/formats/grid/game_syntax.h"
#include "core/formats/labels.h"
#include "core/formats/typed/axis_labels.h"
#include "core/formats/typed/prose.h"

#include <QRegularExpression>

#include <ranges>

namespace flagday::formats {
namespace {

constexpr QStringView digitSymbols = u"0123456789";

/// How a grid is typed, to hold other lines against.
class GridStyle {
public:
    explicit GridStyle(const Reading& reading)
        : width(reading.rows[0].width()), labelled(reading.labelled), first(reading.rows[0]),
          syntax_(syntaxOf(catalog::gameOf(reading.board))) {
        for (const Row& row : reading.rows) {
            for (const Field& field : row.fields) {
                if (field.length > 0 && !isAmong(field, used_)) {
                    used_ += field.symbol;
                }
                emoji_ |= field.emoji;
            }
        }
        numbered = usesAny(u"2345678") || (usesAny(u"1") && usesAny(starSymbols));
    }

    bool usesAny(QStringView symbols) const {
        return std::ranges::any_of(symbols, [this](QChar one) { return used_.contains(one); });
    }
    /// No grid of this game has it.
    bool isUnknown(const Field& field) const {
        return !field.isEmpty() && !isAmong(field, syntax_.symbols) && !isAmong(field, used_) &&
               !(labelled && field.symbol.isDigit());
    }
    /// It is unknown, or this grid says the same in another way.
    bool isForeign(const Field& field) const {
        return isUnknown(field) || (field.emoji && !emoji_) ||
               !(isAmong(field, used_) || isAmong(field, u".@RB▣") ||
                 (numbered && field.symbol.isDigit()));
    }
    /// Whether a row has the grid's width and gaps, whatever its symbols.
    bool hasShapeOf(const Row& row) const {
        const bool empties = countTyped({&row, 1}) < row.width();
        return row.width() == width + (labelled ? 1 : 0) && row.crowded() == nullptr &&
               row.hasGaps() == first.hasGaps() && !(empties && usesAny(blankSymbols));
    }
    bool couldHaveBlank(const Row& row) const {
        return syntax_.emptyIsCell && !usesAny(blankSymbols) && row.slotCount >= width;
    }

    int width;
    bool labelled;
    /// Its digits count mines.
    bool numbered = false;
    Row first;

private:
    GameSyntax syntax_;
    QString used_;

    bool emoji_ = false;
};

/// One number may be any of the three; of two, one may be the side of a square.
bool describes(const QList<int>& numbers, const catalog::Board& board) {
    const Size size = catalog::sizeOf(board);
    const int mines = catalog::minesOf(board);
    const auto are = [&](std::initializer_list<int> facts) {
        return std::ranges::is_permutation(numbers, facts);
    };
    return are({size.width, size.height}) || are({size.width, size.height, mines}) ||
           are({size.width}) || are({size.height}) || are({mines}) ||
           (size.width == size.height && are({size.width, mines}));
}

/// A line, as it compares with the rows of a grid.
struct Likeness {
    Likeness(const TextLine& line, const GridStyle& grid)
        : typed(countTyped(line.rows)),
          unknown(countFields(line.rows, [&](const Field& one) { return grid.isUnknown(one); })),
          foreign(countFields(line.rows, [&](const Field& one) { return grid.isForeign(one); })),
          shaped(std::ranges::all_of(line.rows,
                                     [&](const Row& row) { return grid.hasShapeOf(row); })) {
        const Row& row = line.rows[0];
        const QString symbols = symbolsIn(row);
        number = countAmong(line.rows, digitSymbols) == typed && symbols.size() == typed &&
                 symbols[0] != u'0' && (row.crowded() != nullptr || typed == 1 || !row.hasGaps());
        ornament = !row.delimited && typed == symbols.size() &&
                   symbols.count(symbols[0]) == typed && countAmong(line.rows, u"*X.-_") > 0;
    }

    int typed;
    int unknown;
    int foreign;
    bool shaped;
    bool number = false;
    /// One mark, repeated, as in `xxx` or `* * *`.
    bool ornament = false;

    bool isRow() const { return shaped && foreign == 0; }
};

/// Whether the line has a field for each column, and a cell in one of them: `1,#REF!,0`.
bool hasFieldsOfRow(const TextLine& line, const GridStyle& grid) {
    int parts = 1;
    bool cell = false;
    for (const Row& row : line.rows) {
        parts += row.fields.empty() ? 0 : row.fields.back().part;
        cell |= std::ranges::any_of(row.fields, [&](const Field& one) {
            return !one.isEmpty() && !grid.isForeign(one) && row.holdsAlone(one);
        });
    }
    return cell && (parts == grid.width || (parts > grid.width && grid.first.delimited));
}

/// Whether a whole row stands before a remark.
bool beginsWithRow(Row row, const GridStyle& grid) {
    std::erase_if(row.fields, std::mem_fn(&Field::isEmpty));
    if (row.width() <= grid.width) {
        return false;
    }
    const Field next = row.fields[grid.width];
    row.fields.resize(grid.width);
    const bool goesOn = row.fields.back().touches(next) &&
                        (next.symbol.isLetterOrNumber() || row.fields.back().symbol.isDigit());
    return !goesOn && row.hasGaps() == grid.first.hasGaps() &&
           std::ranges::none_of(row.fields, [&](const Field& one) { return grid.isForeign(one); });
}

/// Whether a slip of the finger, or a symbol that we do not know, could have made this of a row.
bool couldBeMistyped(const Row& row, const GridStyle& grid) {
    const Likeness like({{}, {row}}, grid);
    const int surplus = like.typed - grid.width;
    const QString symbols = symbolsIn(row);
    const bool wordless =
        std::ranges::none_of(
            row.fields,
            [&](const Field& one) { return one.symbol.isLetter() && grid.isUnknown(one); }) ||
        symbols.count(symbols[0]) == like.typed;
    if (row.delimited && row.crowded() == nullptr && (like.shaped || row.width() == grid.width)) {
        return true;
    }
    // A word that has a sheet's line to itself is no row, however long it is.
    if (grid.first.delimited && row.crowded() != nullptr && like.unknown > 0 &&
        std::ranges::count(row.fields, row.crowded()->part, &Field::part) == like.typed) {
        return false;
    }
    constexpr int longestLabel = 4;
    return beginsWithRow(row, grid) || (surplus < 0 && 4 * like.foreign <= like.typed) ||
           (surplus == 0 && wordless) || (surplus == 1 && like.unknown <= 1) ||
           (surplus >= 0 && surplus <= (grid.labelled ? longestLabel : 0) &&
            2 * like.unknown <= like.typed);
}

/// Stars that are as long as the words above them may underline those, or be a row of mines.
bool endsInUnderline(std::span<const TextLine> lines) {
    const QStringView stars = lines.size() < 2 ? QStringView() : lines.back().line.text.trimmed();
    return !stars.isEmpty() && stars.count(u'*') == stars.size() &&
           lines.end()[-2].level + 1 == lines.back().level && hasWords(lines.end()[-2].rows) &&
           lines.end()[-2].line.text.trimmed().size() == stars.size();
}

/// Goes outwards from one edge of a grid.
class Walk {
public:
    Walk(PlacedReading& reading, const GridStyle& grid, Setting setting, int pitch)
        : reading_(reading), grid_(grid), setting_(setting), pitch_(pitch) {}

    template <class Lines> bool passes(const Lines& outwards, int level, bool above) {
        above_ = above;
        touching_ = true;
        pastWords_ = false;
        const TextLine* spacer = nullptr;
        const TextLine* last = nullptr;
        bool dashRow = false;
        for (const TextLine& line : outwards) {
            if (line.isBlank()) {
                // Above the rule of a table, an empty line is its heading.
                const bool heading =
                    last != nullptr && last->isRule() && last->line.text.contains(u'|');
                if (!pastWords_ && !heading && !line.rows.empty() &&
                    grid_.couldHaveBlank(line.rows[0])) {
                    spacer = &line;
                }
                continue;
            }
            touching_ &= std::abs(line.level - level) <= pitch_;
            const Role role = line.isRule() ? roleOfRule(line) : roleOf(line);
            if (role == Role::Row || !allows(role)) {
                return false;
            }
            const bool worded = role >= Role::Number && role <= Role::Words;
            // An empty row is a spacer only between the grid and words of the same sheet.
            reading_.strained |= spacer != nullptr && !(worded && line.rows.back().delimited &&
                                                        std::abs(line.level - spacer->level) == 1);
            // A line of dashes that is as long as the title may underline it.
            reading_.strained |= dashRow && !(worded && above && isAsLong(line, *last));
            dashRow = role == Role::DashRow;
            level = role == Role::Rule ? level : line.level;
            pastWords_ |= role == Role::Words;
            touching_ &= !pastWords_;
            spacer = nullptr;
            last = &line;
        }
        reading_.strained |= spacer != nullptr || dashRow;
        return true;
    }

private:
    enum class Role : std::uint8_t {
        Row,
        DashRow,
        Rule,
        Labels,
        Ornament,
        Number,
        Size,
        Words,
        Doubtful
    };

    static bool isAsLong(const TextLine& one, const TextLine& other) {
        return !other.rows[0].hasGaps() && one.level + 1 == other.level &&
               one.line.text.trimmed().size() == other.line.text.trimmed().size();
    }

    bool allows(Role role) const {
        return setting_ == Setting::Message || role < Role::Ornament ||
               (role == Role::Ornament && setting_ == Setting::BoardText && !above_);
    }

    Role roleOfRule(const TextLine& line) {
        const Row& row = line.rows[0];
        if (!(touching_ || (row.delimited && !pastWords_)) || !isOnlyDashes(row) ||
            !grid_.usesAny(u"-") || row.width() >= grid_.width + 2 || line.line.text == u"-- ") {
            return Role::Rule;
        }
        return grid_.hasShapeOf(row) ? Role::DashRow : doubtful(line, false);
    }

    bool isLabels(const TextLine& line, const Likeness& like) {
        const Row& row = line.rows[0];
        const bool exact = labelsColumns(row, grid_.width, false);
        // The labels of a wide grid may have a line of tens above them.
        const bool tens = std::exchange(afterLabels_, false) && above_ && grid_.width >= 10 &&
                          countAmong(line.rows, digitSymbols) == like.typed && !like.isRow() &&
                          !describes(sizeNumbersIn(line.line.text), reading_.board);
        if (line.rows.size() > 1 ||
            !(exact || tens ||
              (grid_.labelled && (labelsColumns(row, grid_.width + 1, false) ||
                                  labelsColumns(row, grid_.width, true))) ||
              (row.delimited && like.unknown > 0 && like.typed > grid_.width &&
               labelsColumns(row, like.typed, false)))) {
            return false;
        }
        afterLabels_ = true;
        const bool likeCells = touching_ && like.isRow();
        reading_.strained |= likeCells;
        // Column labels that leave the first column out show what that column is. If they too pass
        // for cells, both are one strain.
        if (exact || (likeCells && reading_.labelFlaws == 1)) {
            reading_.labelFlaws = 0;
        }
        return true;
    }

    Role roleOf(const TextLine& line) {
        static const QRegularExpression bareSize(
            R"(^[1-9]\d*[\h,;x×*]+[1-9]\d*([\h,;x×*/]+[1-9]\d*)?$)",
            QRegularExpression::CaseInsensitiveOption);
        const Likeness like(line, grid_);
        const QList<int> numbers = sizeNumbersIn(line.line.text);
        if (!pastWords_ && isLabels(line, like)) {
            return Role::Labels;
        }
        // Programming exercises end their input with a size of nothing.
        if (describes(numbers, reading_.board) || (sized_ && numbers == QList{0, 0})) {
            sized_ = true;
            reading_.strained |=
                (touching_ || line.rows[0].delimited) && like.isRow() && numbers.size() == 1;
            const bool worded = std::ranges::any_of(line.line.text, [](QChar one) {
                return (one.isLetter() && one.toUpper() != u'X') || one == u'#';
            });
            if (above_ && worded) {
                reading_.headings.push_back(line.line);
            }
            return Role::Size;
        }
        const QString text = numbers.isEmpty() ? QString() : withoutPadding(line.line.text);
        if ((touching_ || (above_ && !pastWords_)) && text.contains(bareSize) &&
            (like.foreign > 0 || line.rows[0].hasGaps() != grid_.first.hasGaps())) {
            const Size size = catalog::sizeOf(reading_.board);
            return refuse({.code = ReadError::Code::SizeMismatch,
                           .place = line.line.trimmed().place,
                           .text = text.simplified(),
                           .found = catalog::minesOf(reading_.board),
                           .cell = {size.width, size.height}},
                          true);
        }
        return roleByLooks(line, like);
    }

    Role roleByLooks(const TextLine& line, const Likeness& like) {
        if (like.ornament && !touching_) {
            return Role::Ornament;
        }
        const bool dotted = countAmong(line.rows, u".") + like.foreign == like.typed &&
                            countAmong(line.rows, digitSymbols) == like.foreign &&
                            2 * like.foreign > like.typed;
        const bool alien = like.unknown == 0 && (like.foreign == like.typed || dotted) &&
                           (!line.rows[0].delimited || like.number);
        const bool setOff = !touching_ && !(like.isRow() && line.rows[0].delimited);
        if (alien || (like.number && (setOff || 2 * like.foreign > like.typed))) {
            // Digits and holes could be cells all the same, where another kind of mine could not.
            reading_.strained |=
                touching_ && like.shaped && countAmong(line.rows, u"0123456789_") > 0;
            return words(line);
        }
        // Above numbers, one line of digits may be the title, if as a row it disagrees.
        if (like.number && above_ && touching_ && like.foreign == 0 && reading_.headings.empty() &&
            grid_.numbered && (like.isRow() || grid_.first.hasGaps())) {
            reading_.strained |= like.typed == grid_.width && line.rows[0].crowded() == nullptr;
            reading_.headings.push_back(line.line);
            return Role::Number;
        }
        const auto mistyped = [&](const Row& row) {
            return !row.isBlank() && couldBeMistyped(row, grid_);
        };
        const bool likeRow = pastWords_ ? like.isRow()
                                        : like.foreign == 0 || hasFieldsOfRow(line, grid_) ||
                                              std::ranges::all_of(line.rows, mistyped);
        if (likeRow && !touching_ && like.unknown == 0 && like.foreign > 0) {
            reading_.strained = true;
            return Role::Ornament;
        }
        return likeRow ? doubtful(line, like.unknown > 0) : wordsOrFaultyRow(line);
    }

    /// What follows a name and a colon may be a first row with a fault.
    Role wordsOrFaultyRow(const TextLine& line) {
        const qsizetype colon = line.line.text.lastIndexOf(u": ");
        if (above_ && touching_ && colon >= 0) {
            const Line rest = line.line.sliced(colon + 2);
            const TextLine tail{rest, splitRows({&rest, 1})};
            if (tail.rows.size() == 1 && countAmong(tail.rows, u"*XRB.") > 0) {
                const Likeness like(tail, grid_);
                if (!like.isRow() && (like.foreign == 0 || (like.unknown == 1 && like.shaped))) {
                    doubtful(tail, like.unknown > 0);
                }
            }
        }
        return words(line);
    }

    Role words(const TextLine& line) {
        if (above_) {
            reading_.headings.push_back(line.line);
        }
        return Role::Words;
    }

    /// A line that looks like a row, and is not read as one.
    Role doubtful(const TextLine& line, bool mistyped) {
        const auto known = [this](QChar symbol) { return !grid_.isUnknown({symbol}); };
        for (const Row& row : line.rows) {
            auto error = row.fields.empty() || (grid_.labelled && !mistyped)
                             ? std::nullopt
                             : checkRow(row, grid_.width, known);
            if (error && above_ && error->code == ReadError::Code::StrayCharacter) {
                error->code = ReadError::Code::TitleOrRow;
            }
            if (error) {
                return refuse(*error, touching_);
            }
        }
        const int number = line.line.place.line;
        return touching_ ? Role::Row
                         : refuse({ReadError::Code::UnclearGrid, {number}, QString::number(number)},
                                  false);
    }

    Role refuse(const ReadError& error, bool forGood) {
        auto& kept = forGood ? reading_.fault : reading_.leftover;
        kept = kept.value_or(error);
        return Role::Doubtful;
    }

    PlacedReading& reading_;
    const GridStyle& grid_;
    Setting setting_;
    int pitch_;
    bool above_ = true;
    /// Nothing sets the line off from the grid.
    bool touching_ = true;
    bool pastWords_ = false;
    bool afterLabels_ = false;
    bool sized_ = false;
};

} // namespace

QList<int> sizeNumbersIn(QStringView line) {
    constexpr int longestLine = 100;
    static const QRegularExpression form(
        R"(^(?:\d\h*[x×*]\h*(?=\d)|[\d\h,;:=/()[\]"“”#]|-(?=\h*\w)|\.$|size|board|grid|width|height|wide|high)"
        R"(|tall|rows?|col(?:umn)?s?|mines?|bombs?|with|and|by|[whmnrc](?=[\h:=]*\d)|(?<=\d)[whmnrc])++$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression number(R"(\d+)");
    const QString text = line.trimmed().size() > longestLine ? QString() : withoutPadding(line);
    QList<int> numbers;
    for (const auto& match : number.globalMatch(text.contains(form) ? text : QString())) {
        numbers += match.capturedView().toInt();
    }
    return numbers.size() > 3 ? QList<int>() : numbers;
}

Read<std::string> titleAmong(std::vector<Line> headings) {
    if (headings.size() > 1) {
        std::erase_if(headings, [](const Line& one) { return !sizeNumbersIn(one.text).isEmpty(); });
    }
    if (headings.size() != 1) {
        return std::string();
    }
    const QString heading = withoutPadding(headings[0].text);
    const auto title = readLabel({heading, headings[0].place});
    return title || !QStringView(u".:!?").contains(heading.back()) ? title : std::string();
}

int pitchOf(std::span<const TextLine> lines) {
    // A line with slashes is a whole grid, and so is set off from the next.
    if (std::ranges::all_of(lines, [](const TextLine& line) { return line.rows.size() > 1; })) {
        return 0;
    }
    std::optional<int> least;
    for (const TextLine* previous = nullptr; const TextLine& line : lines) {
        if (line.isBlank() || (line.isRule() && !isOnlyDashes(line.rows[0]))) {
            continue;
        }
        if (previous != nullptr) {
            least = std::min(line.level - previous->level, least.value_or(line.level));
        }
        previous = &line;
    }
    return least.value_or(1);
}

std::optional<PlacedReading> placeAmong(Reading reading, std::span<const TextLine> above,
                                        std::span<const TextLine> grid,
                                        std::span<const TextLine> below, Setting setting) {
    PlacedReading placed{std::move(reading)};
    if (!above.empty() || !below.empty()) {
        const GridStyle style(placed);
        Walk walk(placed, style, setting, pitchOf(grid));
        const int underlines = endsInUnderline(above) ? 1 : 0;
        if (!walk.passes(above.first(above.size() - underlines) | std::views::reverse,
                         grid.front().level - underlines, true) ||
            !walk.passes(below, grid.back().level, false)) {
            return std::nullopt;
        }
    }
    // Where spaces are cells, an empty line is a row that has lost them, sooner than a gap.
    placed.strained |= placed.leftover && placed.spaced;
    return placed;
}

} // namespace flagday::formats

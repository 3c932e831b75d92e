#include "core/formats/foreign/position.h"

#include "core/formats/grid/checks.h"
#include "core/formats/message.h"
#include "core/formats/typed/rows.h"

#include <QRegularExpression>

namespace flagday::formats {
namespace {

constexpr QStringView clueSymbols = u"012345678";
constexpr QStringView hiddenSymbols = u"HFM?";
constexpr QStringView markedSymbols = u"FM?";

struct MarkedPosition {
    sweeper::Position position;
    /// Mines where the file has a flag or shows one.
    sweeper::Board marks;
};

std::optional<ReadError> readPositionRows(const std::vector<Row>& rows, MarkedPosition& marked) {
    Grid<std::int8_t>& clues = marked.position.clues;
    if (std::ssize(rows) != clues.height()) {
        return ReadError{ReadError::Code::RowCount, {}, {}, int(rows.size()), clues.height()};
    }
    const auto belongs = [](QChar one) {
        return clueSymbols.contains(one) || hiddenSymbols.contains(one);
    };
    for (int y = 0; y < clues.height(); ++y) {
        if (auto error = checkRow(rows[y], clues.width(), belongs)) {
            return error;
        }
        for (int x = 0; x < clues.width(); ++x) {
            const QChar symbol = rows[y].fields[x].symbol;
            clues[{x, y}] = clueSymbols.contains(symbol) ? std::int8_t(symbol.digitValue())
                                                         : sweeper::hiddenClue;
            if (markedSymbols.contains(symbol)) {
                marked.marks.ground[{x, y}] = sweeper::Ground::Mine;
            }
        }
    }
    return std::nullopt;
}

Read<MarkedPosition> readMarkedPosition(QStringView text) {
    static const QRegularExpression heading(R"(^(\d{1,9}) ?x ?(\d{1,9}) ?x ?(\d{1,9})$)",
                                            QRegularExpression::CaseInsensitiveOption);
    Lines lines(text);
    const auto match =
        heading.match(lines.skipBlank().atEnd() ? QString() : withoutPadding(lines.take().text));
    if (!match.hasMatch()) {
        return ReadError{ReadError::Code::NotAPosition};
    }
    const Size size{match.capturedView(1).toInt(), match.capturedView(2).toInt()};
    if (auto error = checkSize(GameId::Sweeper, size)) {
        return *error;
    }
    std::vector<Row> rows = splitRows(lines.takeUpTo(gridCutoff));
    dropMargins(rows, false);
    MarkedPosition marked{{Grid<std::int8_t>(size), match.capturedView(3).toInt()},
                          {Grid<sweeper::Ground>(size)}};
    if (auto error = readPositionRows(rows, marked)) {
        return *error;
    }
    return marked;
}

Read<catalog::Board> boardOf(const MarkedPosition& marked) {
    const auto& [position, marks] = marked;
    if (marks.mines() != position.mines) {
        return ReadError{ReadError::Code::PositionOnly, {}, {}, marks.mines(), position.mines};
    }
    const bool agree = std::ranges::equal(
        position.clues, sweeper::countNeighbours(marks),
        [](int clue, int count) { return clue == sweeper::hiddenClue || clue == count; });
    return agree ? checked(marks) : ReadError{ReadError::Code::WrongFlags};
}

} // namespace

Read<sweeper::Position> readPosition(const QByteArray& bytes) {
    const auto marked = readMarkedPosition(fromSignature(unwrapped(decodeText(bytes))));
    return marked ? Read<sweeper::Position>(marked->position) : marked.error();
}

std::optional<FlaggedPosition> positionIn(const ReadError& error) {
    if (error.code != ReadError::Code::PositionOnly && error.code != ReadError::Code::WrongFlags) {
        return std::nullopt;
    }
    const auto marked = readMarkedPosition(error.text);
    if (!marked) {
        return std::nullopt;
    }
    FlaggedPosition found{marked->position};
    for (const Cell cell : marked->marks.ground.cells()) {
        if (marked->marks.ground[cell] == sweeper::Ground::Mine) {
            found.flags.push_back(cell);
        }
    }
    return found;
}

std::optional<Read<catalog::Board>> readPositionAsBoard(QStringView text) {
    // A grid's first row can be `1x2x1` too, but no grid has a hidden cell.
    static const QRegularExpression hiddenRow(R"(^[\d\s,;"/]*+[HFM?][\dHFM?\s,;"/]*+$)",
                                              QRegularExpression::CaseInsensitiveOption);
    if (std::ranges::none_of(Lines(text).takeUpTo(gridCutoff), [](const Line& line) {
            return line.text.left(gridCutoff).toString().contains(hiddenRow);
        })) {
        return std::nullopt;
    }
    const auto marked = readMarkedPosition(text);
    if (marked) {
        const auto board = boardOf(*marked);
        if (board) {
            return board;
        }
        ReadError error = board.error();
        error.text = text.toString();
        return error;
    }
    const bool other = marked.error().code == ReadError::Code::NotAPosition;
    return other ? std::nullopt : std::optional<Read<catalog::Board>>(marked.error());
}

} // namespace flagday::formats

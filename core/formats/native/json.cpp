#include "core/formats/native/json.h"

#include "core/formats/grid/game_syntax.h"
#include "core/formats/grid/grid.h"
#include "core/formats/labels.h"
#include "core/formats/limits.h"
#include "core/formats/native/board_text.h"
#include "core/formats/typed/inline_grid.h"
#include "core/formats/typed/rows.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace flagday::formats {
namespace {

/// Under `mines`, a list of numbers may as well hold their places.
const QRegularExpression& rowsKey() {
    static const QRegularExpression key(
        R"re((?<!\\)"(?:rows|board|grid|cells|field|minefield|map|layout|matrix)re"
        R"re(|mines(?="[\s:[]++(?:true|false)))"\s*+:\s*+(?=\[))re");
    return key;
}

/// Up to the brace that closes the first, or else all of it.
QStringView objectIn(QStringView text) {
    int depth = 0;
    bool inString = false;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar character = text[index];
        if (inString) {
            index += character == u'\\' ? 1 : 0;
        } else if (character == u'{') {
            ++depth;
        } else if (character == u'}' && --depth == 0) {
            return text.first(index + 1);
        }
        inString ^= character == u'"';
    }
    return text;
}

ReadError badValue(const Line& object, const QString& key) {
    const qsizetype index = object.text.indexOf(u'"' + key + u'"');
    return {ReadError::Code::BadValue, object.placeOf(std::max<qsizetype>(index, 0)), key};
}

/// It may be written as a string.
std::optional<int> wholeNumberOf(const QJsonValue& value) {
    bool whole = false;
    const int number =
        (value.isDouble() ? QString::number(value.toDouble()) : value.toString()).toInt(&whole);
    return whole ? std::optional(number) : std::nullopt;
}

/// The rows are read from the text and not from the values, so that a fault has its place.
Read<TypedGrid> readRowsOf(const Line& object, const QJsonObject& values) {
    const auto list =
        readList(object.sliced(rowsKey().match(object.text.toString()).capturedEnd()));
    if (!list) {
        return list.error();
    }
    const QJsonValue start = values["start"];
    const bool hasStart = !start.isNull() && !start.isUndefined();
    const auto x = wholeNumberOf(start.isArray() ? start[0] : start["x"]);
    const auto y = wholeNumberOf(start.isArray() ? start[1] : start["y"]);
    if (hasStart && (!x || !y || start.toArray().size() > 2)) {
        return badValue(object, "start");
    }
    auto grid =
        readGrid(list->rows, {.start = hasStart ? std::optional(Cell{*x, *y}) : std::nullopt});
    if (!grid) {
        return grid;
    }
    const Size size = catalog::sizeOf(grid->board);
    for (const auto& [key, fact] : {std::pair{"width", size.width},
                                    {"height", size.height},
                                    {"mines", catalog::minesOf(grid->board)}}) {
        if (wholeNumberOf(values[key]).value_or(fact) != fact) {
            return badValue(object, key);
        }
    }
    return grid;
}

std::optional<ReadError> readShownOf(const Line& object, const QJsonValue& shown,
                                     catalog::Board& board) {
    if (!shown.isArray()) {
        return std::nullopt;
    }
    const QString rows = shown.toVariant().toStringList().join(u'\n');
    const bool faulty = readShownRows(Lines(rows).takeUpTo(gridCutoff), {}, board).has_value();
    return faulty ? std::optional(badValue(object, "shown")) : std::nullopt;
}

Read<catalog::Puzzle> readObject(const Line& object, Contents& contents) {
    const QByteArray json = object.text.toString().remove(filler).replace(seam, u'\n').toUtf8();
    const QJsonObject values = QJsonDocument::fromJson(json).object();
    if (values.isEmpty()) {
        return ReadError{ReadError::Code::Damaged, object.place, "JSON"};
    }
    auto grid = readRowsOf(object, values);
    if (!grid) {
        return grid.error();
    }
    const QString flip = keyLine("flip", values["flip"].toString());
    Lines lines(flip);
    Keys keys(lines, {"flip"});
    std::visit([&](auto& own) { applyKeys(keys, own); }, grid->board);
    if (keys.error()) {
        return badValue(object, "flip");
    }
    if (const auto error = readShownOf(object, values["shown"], grid->board)) {
        return *error;
    }
    const auto title = readLabel({values["title"].toString(), object.place});
    const auto author = readLabel({values["author"].toString(), object.place});
    const auto note = readNote({values["note"].toString(), object.place});
    const auto pack = readLabel({values["pack"].toString(), object.place});
    for (const auto& text : {title, author, note, pack}) {
        if (!text) {
            return text.error();
        }
    }
    if (grid->warning) {
        contents.warnings.push_back(*grid->warning);
    }
    contents.title = contents.puzzles.empty() ? *pack : contents.title;
    return catalog::Puzzle{std::move(grid->board), *title, *author, *note};
}

} // namespace

std::optional<Read<Contents>> readJsonBoards(const QString& typed, const TaskControl& control) {
    if (!typed.contains(u'{')) {
        return std::nullopt;
    }
    const QString text =
        typed.contains(u'"') ? typed : QString(typed).replace(u'“', u'"').replace(u'”', u'"');
    Contents contents;
    Budget budget(text.size(), control);
    Line rest{text, {1, 1}};
    for (int objects = 0; rest.text.contains(u'{'); ++objects) {
        if (objects == maxBoardsInPack) {
            return contents.puzzles.empty()
                       ? std::nullopt
                       : std::optional<Read<Contents>>(ReadError{ReadError::Code::TooManyBoards});
        }
        rest = rest.sliced(rest.text.indexOf(u'{'));
        const Line object = rest.sliced(0, objectIn(rest.text).size());
        rest = rest.sliced(object.text.size());
        if (!budget.spend(object.text.size())) {
            return ReadError{ReadError::Code::Cancelled};
        }
        // Among boards, an object that was cut short before its rows is one more.
        const bool cutShort = !contents.puzzles.empty() && !object.text.endsWith(u'}');
        if (cutShort || object.text.toString().contains(rowsKey())) {
            auto puzzle = readObject(object, contents);
            if (!puzzle) {
                return puzzle.error();
            }
            contents.puzzles.push_back(*std::move(puzzle));
        }
    }
    return contents.puzzles.empty() ? std::nullopt
                                    : std::optional<Read<Contents>>(std::move(contents));
}

} // namespace flagday::formats

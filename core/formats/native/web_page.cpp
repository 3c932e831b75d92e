#include "core/formats/native/web_page.h"

#include "core/formats/labels.h"
#include "core/formats/limits.h"
#include "core/formats/native/share_code.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace flagday::formats {
namespace {

constexpr int webPageVersion = 1;
constexpr const char* packElementId = R"(id="flagday-pack")";

ReadError damagedPage() {
    return {.code = ReadError::Code::Damaged, .text = "Flag Day"};
}

std::string labelIn(const QJsonValue& value) {
    return cleanLabel(value.toString().toStdString()).toStdString();
}

Read<Contents> readPackOfPage(const QJsonObject& pack, const TaskControl& control) {
    const QJsonArray boards = pack["boards"].toArray();
    if (pack["version"].toInt() > webPageVersion) {
        return ReadError{ReadError::Code::NewerVersion};
    }
    if (boards.isEmpty() || boards.size() > maxBoardsInPack) {
        return boards.isEmpty() ? damagedPage() : ReadError{ReadError::Code::TooManyBoards};
    }
    Contents contents{
        .title = labelIn(pack["title"]),
        .pack = {.author = labelIn(pack["author"]),
                 .note = cleanNote(pack["note"].toString().toStdString()).toStdString(),
                 .id = labelIn(pack["id"]),
                 .revision = std::clamp(pack["revision"].toInt(), 1, maxRevision)}};
    Budget budget(boards.size(), control);
    for (const QJsonValue board : boards) {
        const auto read = readShareCodes(board["code"].toString()).value_or(damagedPage());
        if (!read || !budget.spend(1)) {
            return ReadError{read ? ReadError::Code::Cancelled : read.error().code, {}, "Flag Day"};
        }
        contents.puzzles.push_back(read->puzzles.front());
        contents.pack.boardIds.push_back(labelIn(board["id"]));
    }
    if (std::ranges::all_of(contents.pack.boardIds, &std::string::empty)) {
        contents.pack.boardIds.clear();
    }
    return contents;
}

} // namespace

QByteArray writePageElement(const Contents& contents) {
    const PackLabels& labels = contents.pack;
    QJsonArray boards;
    for (std::size_t place = 0; place < contents.puzzles.size(); ++place) {
        boards << QJsonObject{
            {"id", place < labels.boardIds.size() ? cleanLabel(labels.boardIds[place]) : ""},
            {"code", shareCode(contents.puzzles[place])}};
    }
    const QJsonObject pack{{"version", webPageVersion},
                           {"title", cleanLabel(contents.title)},
                           {"author", cleanLabel(labels.author)},
                           {"note", cleanNote(labels.note)},
                           {"id", cleanLabel(labels.id)},
                           {"revision", labels.revision},
                           {"boards", boards}};
    // With no `<` in it, a title cannot end the element.
    return R"(<script type="application/json" )" + QByteArray(packElementId) + '>' +
           QJsonDocument(pack).toJson(QJsonDocument::Compact).replace('<', R"(\u003c)") +
           "</script>";
}

std::optional<Read<Contents>> readWebPage(const QByteArray& bytes, const TaskControl& control) {
    // Board text may say anything in a note, but it does not begin with markup.
    constexpr int longestLead = 8;
    const qsizetype id = bytes.left(longestLead).contains('<') ? bytes.indexOf(packElementId) : -1;
    if (id < 0) {
        return std::nullopt;
    }
    const qsizetype first = bytes.indexOf('>', id) + 1;
    const qsizetype end = bytes.indexOf('<', first);
    if (first == 0 || end < 0) {
        return damagedPage();
    }
    return readPackOfPage(QJsonDocument::fromJson(bytes.sliced(first, end - first)).object(),
                          control);
}

} // namespace flagday::formats

#include "core/formats/native/results_text.h"

#include "core/formats/limits.h"
#include "core/formats/native/header_fields.h"
#include "core/formats/native/record_text.h"

#include <QRegularExpression>

namespace flagday::formats {
namespace {

constexpr QStringView resultsSignature = u"flagday results";
constexpr int resultsVersion = 1;

Read<Contents> readResultsBody(Lines& header, QStringView text, const TaskControl& control) {
    static const QRegularExpression replayStart(R"((*ANY)^\h*flagday replay \d)",
                                                QRegularExpression::MultilineOption);
    Keys keys(header, {"player", "pack", "id", "replays"});
    Contents contents{.title = keys.label("pack"),
                      .pack = {.id = keys.label("id")},
                      .results = Results{keys.label("player")}};
    const qint64 count = keys.number("replays", maxBoardsInPack);
    if (keys.error()) {
        return *keys.error();
    }
    const QString body = text.toString();
    std::vector<qsizetype> starts;
    for (const QRegularExpressionMatch& match : replayStart.globalMatch(body)) {
        starts.push_back(match.capturedStart());
    }
    if (starts.empty() || std::ssize(starts) != count) {
        return ReadError{.code = ReadError::Code::Damaged, .text = "Flag Day"};
    }
    starts.push_back(body.size());
    Budget budget(count, control);
    auto linesBefore = static_cast<int>(text.first(starts.front()).count(u'\n'));
    for (std::size_t index = 0; index + 1 < starts.size(); ++index) {
        const QStringView part =
            QStringView(body).sliced(starts[index], starts[index + 1] - starts[index]);
        const Read<Contents> replay =
            readReplay(part, {control.stop})
                .value_or(ReadError{.code = ReadError::Code::Damaged, .text = "Flag Day"});
        if (!replay || !budget.spend(1)) {
            ReadError error = replay ? ReadError{ReadError::Code::Cancelled} : replay.error();
            error.place.line = linesBefore + std::max(error.place.line, 1);
            return error;
        }
        linesBefore += static_cast<int>(part.count(u'\n'));
        contents.puzzles.push_back(replay->replay->puzzle);
        contents.results->replays.push_back(*replay->replay);
    }
    return contents;
}

} // namespace

QByteArray writeResults(std::string_view packTitle, std::string_view packId,
                        const Results& results) {
    const QString header = QString("%1 %2\n").arg(resultsSignature).arg(resultsVersion) +
                           keyLine("player", cleanLabel(results.player)) +
                           keyLine("pack", cleanLabel(packTitle)) +
                           keyLine("id", cleanLabel(packId)) +
                           keyLine("replays", QString::number(results.replays.size()));
    QByteArray text = header.toUtf8();
    for (const catalog::Record& replay : results.replays) {
        text += '\n' + writeRecord(replay);
    }
    return text;
}

std::optional<Read<Contents>> readResults(QStringView text, const TaskControl& control) {
    Lines lines(text);
    const auto ours = takeSignature(lines, resultsSignature, resultsVersion);
    if (!ours) {
        return ours.error();
    }
    return *ours ? std::optional(readResultsBody(lines, text, control)) : std::nullopt;
}

} // namespace flagday::formats

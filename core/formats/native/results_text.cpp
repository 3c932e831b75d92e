#include "core/formats/native/results_text.h"

#include "core/formats/labels.h"
#include "core/formats/limits.h"
#include "core/formats/native/board_text.h"
#include "core/formats/native/header_fields.h"
#include "core/formats/native/record_text.h"

#include <QDateTime>
#include <QRegularExpression>

namespace flagday::formats {
namespace {

constexpr QStringView resultsSignature = u"flagday results";
constexpr int resultsVersion = 2;

ReadError damagedResults() {
    return {.code = ReadError::Code::Damaged, .text = "Flag Day"};
}

std::optional<std::int64_t> readDate(Keys& keys, const QString& key) {
    const QString text = QString::fromStdString(keys.label(key));
    const QDateTime date = QDateTime::fromString(text, Qt::ISODateWithMs);
    if (!text.isEmpty() && !date.isValid()) {
        keys.refuseValue(key);
    }
    return date.isValid() ? std::optional<std::int64_t>(date.toMSecsSinceEpoch()) : std::nullopt;
}

QString writeDate(std::optional<std::int64_t> date) {
    return date ? QDateTime::fromMSecsSinceEpoch(*date).toUTC().toString(Qt::ISODateWithMs)
                : QString();
}

/// From version 2 on, each replay has keys of its own before it.
std::vector<qsizetype> startsOfAttempts(const QString& text) {
    static const QRegularExpression keyed(R"((*ANY)^[\h\x{feff}]*+attempt:)",
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression bare(R"((*ANY)^[\h\x{feff}]*+flagday replay \d)",
                                         QRegularExpression::MultilineOption);
    std::vector<qsizetype> starts;
    for (const auto& match : (text.contains(keyed) ? keyed : bare).globalMatch(text)) {
        starts.push_back(match.capturedStart());
    }
    return starts;
}

Read<Attempt> readAttempt(QStringView text, const TaskControl& control) {
    Lines lines(text);
    Keys keys(lines, {"attempt", "date", "id"});
    Attempt attempt{.date = readDate(keys, "date"), .boardId = keys.label("id")};
    if (keys.error() || lines.atEnd()) {
        return keys.error().value_or(damagedResults());
    }
    const Line first = lines.peek();
    const Read<Contents> replay =
        readReplay({first.text.begin(), text.end()}, control).value_or(damagedResults());
    if (!replay) {
        ReadError error = replay.error();
        error.place.line = first.place.line - 1 + std::max(error.place.line, 1);
        return error;
    }
    attempt.replay = *replay->replay;
    return attempt;
}

Read<Contents> readResultsBody(const QString& text, const TaskControl& control) {
    std::vector<qsizetype> starts = startsOfAttempts(text);
    Lines header(QStringView(text).first(starts.empty() ? text.size() : starts.front()));
    header.skipBlank().take();
    Keys keys(header, {"player", "pack", "id", "revision", "date", "replays"});
    Contents contents{.title = keys.label("pack"),
                      .pack = {.id = keys.label("id"), .revision = readRevision(keys)},
                      .results = Results{keys.label("player"), {}, readDate(keys, "date")}};
    const qint64 count = keys.number("replays", maxBoardsInPack);
    if (keys.error()) {
        return *keys.error();
    }
    if (starts.empty() || std::ssize(starts) != count) {
        return damagedResults();
    }
    starts.push_back(text.size());
    Budget budget(count, control);
    auto linesBefore = static_cast<int>(QStringView(text).first(starts.front()).count(u'\n'));
    for (std::size_t index = 0; index + 1 < starts.size(); ++index) {
        const QStringView part =
            QStringView(text).sliced(starts[index], starts[index + 1] - starts[index]);
        auto attempt = readAttempt(part, {control.stop});
        if (!attempt || !budget.spend(1)) {
            ReadError error = attempt ? ReadError{ReadError::Code::Cancelled} : attempt.error();
            error.place.line = linesBefore + std::max(error.place.line, 1);
            return error;
        }
        linesBefore += static_cast<int>(part.count(u'\n'));
        contents.puzzles.push_back(attempt->replay.puzzle);
        contents.results->attempts.push_back(*std::move(attempt));
    }
    return contents;
}

} // namespace

QByteArray writeResults(std::string_view packTitle, const PackLabels& pack,
                        const Results& results) {
    const bool keyed = results.date || pack.revision > 1 ||
                       std::ranges::any_of(results.attempts, [](const Attempt& attempt) {
                           return attempt.date || !attempt.boardId.empty();
                       });
    const QString header =
        QString("%1 %2\n").arg(resultsSignature).arg(keyed ? resultsVersion : 1) +
        keyLine("player", cleanLabel(results.player)) + keyLine("pack", cleanLabel(packTitle)) +
        keyLine("id", cleanLabel(pack.id)) +
        keyLine("revision", pack.revision > 1 ? QString::number(pack.revision) : QString()) +
        keyLine("date", writeDate(results.date)) +
        keyLine("replays", QString::number(results.attempts.size()));
    QByteArray text = header.toUtf8();
    for (int number = 1; const Attempt& attempt : results.attempts) {
        const QString keys = keyLine("attempt", QString::number(number++)) +
                             keyLine("date", writeDate(attempt.date)) +
                             keyLine("id", cleanLabel(attempt.boardId));
        text += '\n' + (keyed ? keys.toUtf8() + writeRecord(attempt.replay, BoardAs::ShareCode)
                              : writeRecord(attempt.replay));
    }
    return text;
}

std::optional<Read<Contents>> readResults(QStringView text, const TaskControl& control) {
    Lines lines(text);
    const auto ours = takeSignature(lines, resultsSignature, resultsVersion);
    if (!ours) {
        return ours.error();
    }
    return *ours ? std::optional(readResultsBody(text.toString(), control)) : std::nullopt;
}

} // namespace flagday::formats

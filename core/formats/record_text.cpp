#include "core/formats/record_text.h"

#include "core/formats/board_text.h"
#include "core/formats/keys.h"
#include "core/play/round.h"

#include <QRegularExpression>

namespace flagday::formats {
namespace {

constexpr QStringView recordSignature = u"flagday replay";
constexpr int recordVersion = 1;

/// Keeps the clock's seconds within an int.
constexpr qint64 longestMillis = 999'999'999'999;

// Each list is in the order of its enum.
struct RecordWords {
    QStringList origins{"dealt", "designed", "daily", "test-play"};
    QStringList rules{"modern", "atari"};
    QStringList deals{"fair", "random"};
    QStringList answers{"no", "yes"};
    QStringList moves{"try",    "flip",  "dig",  "flag", "question",
                      "unmark", "chord", "undo", "redo", "give-up"};
};

const RecordWords& recordWords() {
    static const RecordWords words;
    return words;
}

template <class T> QString wordFor(T value, const QStringList& names) {
    return names[static_cast<int>(value)];
}

bool namesCell(MoveKind kind) {
    return kind != MoveKind::Flip && kind < MoveKind::Undo;
}

std::optional<ReadError> readRecordKeys(Lines& lines, catalog::Record& record) {
    const RecordWords& words = recordWords();
    Keys keys(lines, {"origin", "rules", "deal", "repeat", "one-switch", "deal-pending", "assisted",
                      "elapsed-ms", "scan-steps"});
    record.terms = {
        keys.choice<Origin>("origin", words.origins), keys.choice<RuleSet>("rules", words.rules),
        keys.choice<Deal>("deal", words.deals), keys.choice<bool>("repeat", words.answers),
        keys.choice<bool>("one-switch", words.answers)};
    record.dealPending = keys.choice<bool>("deal-pending", words.answers);
    record.history.assisted = keys.choice<bool>("assisted", words.answers);
    record.history.elapsed = Millis(keys.number("elapsed-ms", longestMillis));
    record.history.scanSteps =
        static_cast<int>(keys.number("scan-steps", std::numeric_limits<int>::max() / 2));
    return keys.error();
}

} // namespace

QString writeMove(const TimedMove& timed) {
    const auto [kind, cell] = timed.move;
    QString text = QString::number(timed.at.count()) + u' ' + wordFor(kind, recordWords().moves);
    if (namesCell(kind) || cell != Cell{}) {
        text += u' ' + QString::number(cell.x) + u',' + QString::number(cell.y);
    }
    return text;
}

std::optional<TimedMove> readMove(QStringView text) {
    static const QRegularExpression form(
        R"(^(\d{1,12})\s+([a-z-]+)(?:\s+(\d{1,3})\s*,\s*(\d{1,3}))?$)");
    const auto match = form.match(text.trimmed().toString().toLower());
    const qsizetype index = recordWords().moves.indexOf(match.capturedView(2));
    const auto kind = static_cast<MoveKind>(index);
    if (index < 0 || (namesCell(kind) && !match.hasCaptured(3))) {
        return std::nullopt;
    }
    return TimedMove{Millis(match.capturedView(1).toLongLong()),
                     {kind, {match.capturedView(3).toInt(), match.capturedView(4).toInt()}}};
}

QByteArray writeRecord(const catalog::Record& record) {
    const RecordWords& words = recordWords();
    const auto& [puzzle, terms, history, dealPending] = record;
    QString text = QString("%1 %2\n").arg(recordSignature).arg(recordVersion) +
                   keyLine("origin", wordFor(terms.origin, words.origins)) +
                   keyLine("rules", wordFor(terms.rules, words.rules)) +
                   keyLine("deal", wordFor(terms.deal, words.deals)) +
                   keyLine("repeat", wordFor(terms.repeat, words.answers)) +
                   keyLine("one-switch", wordFor(terms.oneSwitch, words.answers)) +
                   keyLine("deal-pending", wordFor(dealPending, words.answers)) +
                   keyLine("assisted", wordFor(history.assisted, words.answers)) +
                   keyLine("elapsed-ms", QString::number(history.elapsed.count())) +
                   keyLine("scan-steps", QString::number(history.scanSteps)) +
                   QString("%1\n%2%1\n").arg(sectionRule, writeBoardSection(puzzle));
    for (const TimedMove& timed : history.moves) {
        text += writeMove(timed) + u'\n';
    }
    return text.toUtf8();
}

Read<catalog::Record> readRecord(const QByteArray& bytes) {
    const QString text = decodeText(bytes);
    Lines lines(text);
    const auto ours = takeSignature(lines, recordSignature, recordVersion);
    if (!ours || !*ours) {
        return ours ? ReadError{ReadError::Code::NotARecord} : ours.error();
    }
    catalog::Record record;
    if (auto error = readRecordKeys(lines, record)) {
        return *error;
    }
    takeRule(lines);
    auto puzzle = readBoardSection(lines);
    if (!puzzle) {
        return puzzle.error();
    }
    record.puzzle = *std::move(puzzle);
    // Without the second rule, the file may have been cut off in the middle of its grid.
    if (!takeRule(lines)) {
        return ReadError{.code = ReadError::Code::Damaged, .text = "Flag Day"};
    }
    while (!lines.skipBlank().atEnd()) {
        const Line line = lines.take().trimmed();
        const auto timed = readMove(line.text);
        if (!timed) {
            return ReadError{ReadError::Code::BadMove, line.place};
        }
        record.history.moves.push_back(*timed);
    }
    return record;
}

std::optional<ReadError> checkReplay(const catalog::Record& record) {
    const auto round =
        Round::restore(catalog::startGame(record.puzzle.board, record.terms.rules), record.history);
    if (round) {
        return std::nullopt;
    }
    return ReadError{.code = ReadError::Code::IllegalMove,
                     .found = static_cast<int>(round.error().index) + 1};
}

} // namespace flagday::formats

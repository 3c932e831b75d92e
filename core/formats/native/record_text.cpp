#include "core/formats/native/record_text.h"

#include "core/formats/native/board_text.h"
#include "core/formats/native/header_fields.h"
#include "core/formats/native/share_code.h"
#include "core/formats/native/trace_text.h"
#include "core/play/move_words.h"
#include "core/play/round.h"

namespace flagday::formats {
namespace {

constexpr QStringView recordSignature = u"flagday replay";
constexpr int recordVersion = 3;

/// Keeps the clock's seconds within an int.
constexpr qint64 longestMillis = 999'999'999'999;

constexpr int mostHints = 1'000'000;

// Each list is in the order of its enum.
struct RecordWords {
    QStringList origins{"dealt", "designed", "daily", "test-play", "practice"};
    QStringList rules{"modern", "atari", "puzzle"};
    QStringList deals{"fair", "random", "open", "easy", "medium", "hard", "fiendish"};
    QStringList answers{"no", "yes"};
    QStringList moves = [] {
        QStringList names;
        for (const std::string_view word : moveWords) {
            names << QLatin1StringView(word.data(), std::ssize(word));
        }
        return names;
    }();
};

const RecordWords& recordWords() {
    static const RecordWords words;
    return words;
}

template <class T> QString wordFor(T value, const QStringList& names) {
    return names[static_cast<int>(value)];
}

std::optional<ReadError> readRecordKeys(Lines& lines, catalog::Record& record) {
    const RecordWords& words = recordWords();
    Keys keys(lines, {"origin", "rules", "deal", "repeat", "one-switch", "dwell", "deal-pending",
                      "assisted", "hints", "elapsed-ms", "scan-steps"});
    record.settings = {
        keys.choice<Origin>("origin", words.origins), keys.choice<RuleSet>("rules", words.rules),
        keys.choice<Deal>("deal", words.deals), keys.choice<bool>("repeat", words.answers),
        keys.choice<bool>("dwell", words.answers)
            ? Access::Dwell
            : keys.choice<Access>("one-switch", words.answers)};
    record.dealPending = keys.choice<bool>("deal-pending", words.answers);
    record.history.assisted = keys.choice<bool>("assisted", words.answers);
    const auto hints = static_cast<int>(keys.number("hints", mostHints));
    record.history.hints = record.settings.rules == RuleSet::Puzzle ? hints : 0;
    record.history.assisted |= record.history.hints > 0;
    record.history.elapsed = Millis(keys.number("elapsed-ms", longestMillis));
    record.history.scanSteps =
        static_cast<int>(keys.number("scan-steps", std::numeric_limits<int>::max() / 2));
    return keys.error();
}

/// Takes the parts of a move off the front of its line. A replay may have millions, which a regular
/// expression would take seconds over.
class MoveParts {
public:
    explicit MoveParts(QStringView line) : rest_(line) {}

    /// Negative if there is none.
    qint64 number(int mostDigits) {
        const QStringView digits = take([](QChar one) { return one >= u'0' && one <= u'9'; });
        qint64 value = 0;
        for (const QChar digit : digits.left(mostDigits)) {
            value = value * 10 + (digit.unicode() - u'0');
        }
        return digits.isEmpty() || digits.size() > mostDigits ? -1 : value;
    }
    QStringView word() {
        return take([](QChar one) { return !one.isSpace(); });
    }
    bool spaces() {
        return !take([](QChar one) { return one.isSpace(); }).isEmpty();
    }
    bool comma() {
        spaces();
        const bool found = take([](QChar one) { return one == u','; }).size() == 1;
        spaces();
        return found;
    }
    bool atEnd() const { return rest_.isEmpty(); }

private:
    template <class Test> QStringView take(Test belongs) {
        const QStringView taken(rest_.begin(), std::ranges::find_if_not(rest_, belongs));
        rest_ = rest_.sliced(taken.size());
        return taken;
    }

    QStringView rest_;
};

std::optional<MoveKind> moveNamed(QStringView word) {
    static const QStringList& names = recordWords().moves;
    const auto lower = [](QChar one) { return one.unicode() | ('a' - 'A'); };
    const auto found = std::ranges::find_if(names, [&](const QString& name) {
        return std::ranges::equal(name, word, {}, lower, lower);
    });
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<MoveKind>(found - names.begin()));
}

std::optional<ReadError> readMoves(Lines& lines, std::vector<TimedMove>& moves,
                                   const TaskControl& control) {
    constexpr int shortestLine = 7;
    constexpr int movesPerReport = 1 << 12;
    Budget budget(lines.left(), control);
    moves.reserve(lines.left() / shortestLine + 1);
    while (!lines.skipBlank().atEnd()) {
        const Line line = lines.take();
        const auto timed = readMove(line.text);
        if (!timed && isRule(line.text)) {
            break;
        }
        if (!timed) {
            return ReadError{ReadError::Code::BadMove, line.trimmed().place};
        }
        if (moves.size() % movesPerReport == 0 && !budget.spend(budget.left() - lines.left())) {
            return ReadError{ReadError::Code::Cancelled};
        }
        moves.push_back(*timed);
    }
    return std::nullopt;
}

Read<catalog::Puzzle> readRecordedBoard(Lines& lines, Warnings& warnings) {
    if (lines.skipBlank().atEnd() || !lines.peek().text.trimmed().startsWith(u"FDY")) {
        return readBoardSection(lines, warnings);
    }
    const Place place = lines.peek().place;
    QString code;
    while (!lines.atEnd() && !isRule(lines.peek().text)) {
        code += lines.take().text.trimmed();
    }
    const auto contents = readShareCodes(code);
    if (!contents || !*contents) {
        return ReadError{contents ? contents->error().code : ReadError::Code::DamagedCode, place};
    }
    return (*contents)->puzzles.front();
}

Read<catalog::Record> readRecordText(QStringView text, Warnings& warnings,
                                     const TaskControl& control) {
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
    auto puzzle = readRecordedBoard(lines, warnings);
    if (!puzzle) {
        return puzzle.error();
    }
    record.puzzle = *std::move(puzzle);
    // Without the second rule, the file may have been cut off in the middle of its grid.
    if (!takeRule(lines)) {
        return ReadError{.code = ReadError::Code::Damaged, .text = "Flag Day"};
    }
    if (auto error = readMoves(lines, record.history.moves, control)) {
        return *error;
    }
    auto trace = readTrace(lines);
    if (!trace) {
        return trace.error();
    }
    record.trace = *std::move(trace);
    return record;
}

/// What an older copy can read is written as it would write it.
int oldestVersionFor(const catalog::Record& record) {
    const RoundSettings& settings = record.settings;
    if (settings.rules == RuleSet::Puzzle || settings.deal > Deal::Open ||
        settings.origin == Origin::Practice) {
        return 3;
    }
    return settings.access == Access::Dwell || settings.deal == Deal::Open || !record.trace.empty()
               ? std::max(2, versionFor(record.puzzle))
               : versionFor(record.puzzle);
}

} // namespace

QString writeMove(const TimedMove& timed) {
    const auto [kind, cell] = timed.move;
    QString text = QString::number(timed.at.count()) + u' ' + wordFor(kind, recordWords().moves);
    if (hasCell(kind) || cell != Cell{}) {
        text += u' ' + QString::number(cell.x) + u',' + QString::number(cell.y);
    }
    return text;
}

std::optional<TimedMove> readMove(QStringView text) {
    constexpr int timeDigits = 12;
    constexpr int cellDigits = 3;
    MoveParts parts(text);
    parts.spaces();
    const Millis at(parts.number(timeDigits));
    const auto kind = parts.spaces() ? moveNamed(parts.word()) : std::nullopt;
    if (at < Millis(0) || !kind) {
        return std::nullopt;
    }
    parts.spaces();
    if (parts.atEnd()) {
        return hasCell(*kind) ? std::nullopt : std::optional(TimedMove{at, {*kind}});
    }
    const int x = static_cast<int>(parts.number(cellDigits));
    const int y = parts.comma() ? static_cast<int>(parts.number(cellDigits)) : -1;
    parts.spaces();
    return x < 0 || y < 0 || !parts.atEnd() ? std::nullopt
                                            : std::optional(TimedMove{at, {*kind, {x, y}}});
}

QByteArray writeRecord(const catalog::Record& record, BoardAs board) {
    const RecordWords& words = recordWords();
    const auto& [puzzle, settings, history, dealPending, trace] = record;
    const bool dwell = settings.access == Access::Dwell;
    const bool hinted = settings.rules == RuleSet::Puzzle && history.hints > 0;
    QString text =
        QString("%1 %2\n").arg(recordSignature).arg(oldestVersionFor(record)) +
        keyLine("origin", wordFor(settings.origin, words.origins)) +
        keyLine("rules", wordFor(settings.rules, words.rules)) +
        keyLine("deal", wordFor(settings.deal, words.deals)) +
        keyLine("repeat", wordFor(settings.repeat, words.answers)) +
        keyLine("one-switch", wordFor(settings.access == Access::Switch, words.answers)) +
        keyLine("dwell", dwell ? wordFor(true, words.answers) : QString()) +
        keyLine("deal-pending", wordFor(dealPending, words.answers)) +
        keyLine("assisted", wordFor(history.assisted, words.answers)) +
        keyLine("hints", hinted ? QString::number(history.hints) : QString()) +
        keyLine("elapsed-ms", QString::number(history.elapsed.count())) +
        keyLine("scan-steps", QString::number(history.scanSteps)) +
        QString("%1\n%2%1\n")
            .arg(sectionRule, board == BoardAs::ShareCode ? shareCode(puzzle) + u'\n'
                                                          : writeBoardSection(puzzle));
    for (const TimedMove& timed : history.moves) {
        text += writeMove(timed) + u'\n';
    }
    return text.toUtf8() +
           (trace.empty() ? QByteArray() : sectionRule.toUtf8() + '\n' + writeTrace(trace));
}

Read<catalog::Record> readRecord(const QByteArray& bytes) {
    Warnings unused;
    return readRecordText(decodeText(bytes), unused, {});
}

std::optional<Read<Contents>> readReplay(QStringView text, const TaskControl& control) {
    Warnings warnings;
    auto record = readRecordText(text, warnings, control);
    if (!record) {
        const bool other = record.error().code == ReadError::Code::NotARecord;
        return other ? std::nullopt : std::optional<Read<Contents>>(record.error());
    }
    const catalog::Puzzle puzzle = record->puzzle;
    if (const auto illegal = Round::check(catalog::startGame(puzzle.board, record->settings.rules),
                                          record->history)) {
        using enum ReadError::Code;
        const auto& moves = record->history.moves;
        const std::size_t index = illegal->index;
        const auto code = moves[index].at > record->history.elapsed            ? MoveAfterEnd
                          : index > 0 && moves[index].at < moves[index - 1].at ? MoveOutOfOrder
                                                                               : IllegalMove;
        return ReadError{.code = code, .found = static_cast<int>(index) + 1};
    }
    return Contents{{puzzle}, {}, *std::move(record), warnings};
}

} // namespace flagday::formats

#include "core/storage/scores/rounds.h"

#include "core/formats/native/record_text.h"
#include "core/formats/native/trace_text.h"

namespace flagday::storage {
namespace {

/// How the slots of the dealt rounds of one size begin.
QString slotPrefix(GameId game, Size size) {
    return QString("%1 %2x%3 ").arg(static_cast<int>(game)).arg(size.width).arg(size.height);
}

bool isOver(Connection& sql, const RoundId& id, const History& history) {
    const QVariant won = sql.value("SELECT won FROM results WHERE uuid = ?", {fieldOf(id)});
    const auto isUndo = [](const TimedMove& timed) { return timed.move.kind == MoveKind::Undo; };
    return won.isValid() && (won.toBool() || std::ranges::none_of(history.moves, isUndo));
}

} // namespace

void Rounds::save(const RoundId& id, const catalog::Record& record) {
    const bool extends = extendsLatest(id, record);
    if (!extends && !rulingOn(record).recorded) {
        return;
    }
    const auto saved = std::make_shared<const Saved>(Saved{id, record, extends});
    const bool written = database_.writeEventually(
        "round " + id.toString(), [saved](Connection& sql) { write(sql, *saved); });
    latest_ = written ? saved : nullptr;
}

void Rounds::saveTrace(const RoundId& id, const Trace& trace, std::size_t moves) {
    database_.writeEventually(
        "trace " + id.toString(),
        "REPLACE INTO round_traces SELECT id, ?, ? FROM rounds WHERE uuid = ?",
        {static_cast<qint64>(moves), formats::writeTrace(trace), fieldOf(id)});
}

void Rounds::saveClock(const RoundId& id, Millis elapsed, int scanSteps) {
    database_.writeEventually("clock " + id.toString(),
                              "UPDATE rounds SET elapsed = ?, scan_steps = ? WHERE uuid = ?",
                              {fieldOf(elapsed), scanSteps, fieldOf(id)});
}

void Rounds::markAssisted(const catalog::Board& board) {
    const QString dealtSlots = slotPrefix(catalog::gameOf(board), catalog::sizeOf(board)) + '*';
    const QString layout = layoutOf(board);
    database_.writeEventually("shown " + layout, [=](Connection& sql) {
        for (const Row& row :
             sql.query("SELECT id, record FROM rounds JOIN round_starts ON round = id "
                       "WHERE slot = ? OR slot GLOB ?",
                       {layout, dealtSlots})) {
            const auto start = formats::readRecord(row[1].toByteArray());
            if (start && start->puzzle.board == board) {
                sql.query("UPDATE rounds SET assisted = max(assisted, 1) WHERE id = ?", {row[0]});
            }
        }
    });
}

std::vector<SavedRound> Rounds::list(int most) {
    std::vector<SavedRound> rounds;
    for (const Row& row : database_.readLatest(
             "SELECT uuid, (SELECT record FROM round_starts WHERE round = id), elapsed, "
             "(SELECT count(*) FROM round_moves WHERE round = id), saved_at "
             "FROM rounds ORDER BY saved_at DESC, id DESC LIMIT ?",
             {most})) {
        if (const auto start = formats::readRecord(row[1].toByteArray())) {
            const catalog::Board& board = start->puzzle.board;
            rounds.push_back({RoundId(row[0].toString()), catalog::gameOf(board),
                              catalog::sizeOf(board), catalog::minesOf(board), start->settings,
                              QString::fromStdString(start->puzzle.title), millisIn(row[2]),
                              row[3].toInt(), dateIn(row[4])});
        }
    }
    return rounds;
}

std::optional<RoundId> Rounds::find(const catalog::DealRequest& request) {
    return inSlot(slotOf(tableOf(request)));
}

std::optional<RoundId> Rounds::find(const catalog::Board& board) {
    return inSlot(layoutOf(board));
}

std::optional<RoundId> Rounds::rivalOf(const catalog::Record& record) {
    const Ruling ruling = rulingOn(record);
    return ruling.recorded ? inSlot(slotOf(ruling.table)) : std::nullopt;
}

std::optional<catalog::Record> Rounds::load(const RoundId& id) {
    Rows rounds;
    Rows moves;
    QString trace;
    const bool read = database_.readLatest([&](Connection& sql) {
        rounds = sql.query("SELECT record, elapsed, assisted, scan_steps FROM rounds "
                           "JOIN round_starts ON round = id WHERE uuid = ?",
                           {fieldOf(id)});
        moves = sql.query("SELECT move FROM rounds JOIN round_moves ON round = id WHERE uuid = ? "
                          "ORDER BY number",
                          {fieldOf(id)});
        trace = sql.value("SELECT trace FROM rounds JOIN round_traces ON round = id "
                          "WHERE uuid = ? AND moves = ?",
                          {fieldOf(id), static_cast<qint64>(moves.size())})
                    .toString();
    });
    if (!read || rounds.empty()) {
        return std::nullopt;
    }
    const Row& round = rounds.front();
    auto record = formats::readRecord(round[0].toByteArray());
    if (!record) {
        return std::nullopt;
    }
    record->history = {{},
                       millisIn(round[1]),
                       round[2].toBool(),
                       round[3].toInt(),
                       std::max(round[2].toInt() - 1, 0)};
    for (const Row& row : moves) {
        const auto move = formats::readMove(row[0].toString());
        if (!move) {
            return std::nullopt;
        }
        record->history.moves.push_back(*move);
    }
    formats::Lines lines(trace);
    if (auto traced = formats::readTrace(lines)) {
        record->trace = *std::move(traced);
    }
    return *std::move(record);
}

void Rounds::discard(const RoundId& id) {
    database_.writeEventually("round " + id.toString(), "DELETE FROM rounds WHERE uuid = ?",
                              {fieldOf(id)});
}

bool Rounds::extendsLatest(const RoundId& id, const catalog::Record& record) const {
    if (!latest_ || latest_->id != id) {
        return false;
    }
    const catalog::Record& before = latest_->record;
    return before.puzzle == record.puzzle && before.settings == record.settings &&
           before.dealPending == record.dealPending &&
           std::ranges::mismatch(before.history.moves, record.history.moves).in1 ==
               before.history.moves.end();
}

void Rounds::write(Connection& sql, const Saved& saved) {
    const History& history = saved.record.history;
    QVariant row = saved.extends
                       ? sql.value("SELECT id FROM rounds WHERE uuid = ?", {fieldOf(saved.id)})
                       : QVariant();
    if (!row.isValid()) {
        if (isOver(sql, saved.id, history)) {
            return;
        }
        row = startAfresh(sql, saved);
    }
    const QVariant last = sql.value("SELECT max(number) FROM round_moves WHERE round = ?", {row});
    for (qint64 number = last.isNull() ? 0 : last.toLongLong() + 1;
         number < std::ssize(history.moves); ++number) {
        sql.query("INSERT INTO round_moves VALUES (?, ?, ?)",
                  {row, number, formats::writeMove(history.moves[number])});
    }
    sql.query("UPDATE rounds SET elapsed = ?, scan_steps = ?, assisted = max(assisted, ?), "
              "saved_at = ? WHERE id = ?",
              {fieldOf(history.elapsed), history.scanSteps,
               history.hints > 0 ? 1 + history.hints : int{history.assisted},
               QDateTime::currentMSecsSinceEpoch(), row});
}

QVariant Rounds::startAfresh(Connection& sql, const Saved& saved) {
    const auto& [id, record, extends] = saved;
    const QString slot = slotOf(rulingOn(record).table);
    sql.query("DELETE FROM rounds WHERE uuid = ? OR slot = ?", {fieldOf(id), slot});
    // Nothing reads the column `writer` any more.
    const QVariant row =
        sql.insert("INSERT INTO rounds (uuid, slot, writer, assisted) VALUES (?, ?, '', 0)",
                   {fieldOf(id), slot});
    sql.query(
        "INSERT INTO round_starts VALUES (?, ?)",
        {row, formats::writeRecord({record.puzzle, record.settings, {}, record.dealPending})});
    return row;
}

std::optional<RoundId> Rounds::inSlot(const QString& slot) {
    const Rows rows = database_.readLatest("SELECT uuid FROM rounds WHERE slot = ?", {slot});
    return rows.empty() ? std::nullopt : std::optional(RoundId(rows[0][0].toString()));
}

QString slotOf(const TableKey& key) {
    if (!key.layout.isEmpty()) {
        return key.layout;
    }
    return slotPrefix(key.game, key.size) + QString("%1 %2 %3")
                                                .arg(key.mines)
                                                .arg(static_cast<int>(key.rules))
                                                .arg(static_cast<int>(key.deal));
}

} // namespace flagday::storage

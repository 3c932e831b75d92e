#include "core/storage/scores/exercises.h"

#include "core/formats/native/record_text.h"
#include "core/storage/sql/database.h"
#include "core/storage/sql/fields.h"

namespace flagday::storage {
namespace {

/// The mistakes of results that were cleared wait, in case the clearing is undone.
const QString standingMistakes = "FROM mistakes JOIN results ON result = id WHERE game >= 0";
const QString dueMistakes = standingMistakes + " AND record NOT NULL AND solved_on IS NOT ?";

} // namespace

int Exercises::countDue(QDate today) {
    const Rows rows =
        database_.readLatest("SELECT count(*) " + dueMistakes, {today.toString(Qt::ISODate)});
    return rows.empty() ? 0 : rows[0][0].toInt();
}

std::optional<StoredMistake> Exercises::nextDue(QDate today, qint64 last) {
    for (const Row& row :
         database_.readLatest("SELECT result, record, solved_on NOT NULL " + dueMistakes +
                                  " ORDER BY result < ? DESC, result DESC LIMIT 1",
                              {today.toString(Qt::ISODate), last})) {
        const auto record = formats::readRecord(row[1].toByteArray());
        return StoredMistake{row[0].toLongLong(), record ? *record : catalog::Record(),
                             row[2].toBool()};
    }
    return std::nullopt;
}

void Exercises::noteSolved(qint64 id, QDate today) {
    const QString day = today.toString(Qt::ISODate);
    database_.writeEventually(QString("practised %1 %2").arg(id).arg(day),
                              "UPDATE mistakes SET record = iif(solved_on <> ?, NULL, record), "
                              "solved_on = ? WHERE result = ?",
                              {day, day, id});
}

void Exercises::drop(qint64 id) {
    database_.writeEventually(QString("dropped %1").arg(id),
                              "UPDATE mistakes SET record = NULL WHERE result = ?", {id});
}

std::map<sweeper::Pattern, int> Exercises::lossesByPattern() {
    std::map<sweeper::Pattern, int> losses;
    for (const Row& row : database_.read("SELECT pattern, count(*) " + standingMistakes +
                                             " AND pattern BETWEEN 0 AND ? GROUP BY pattern",
                                         {fieldOf(sweeper::Pattern::MineCount)})) {
        losses[static_cast<sweeper::Pattern>(row[0].toInt())] = row[1].toInt();
    }
    return losses;
}

void keepMistake(Connection& sql, const QVariant& result, const catalog::Record& lost,
                 const sweeper::Hindsight& hindsight) {
    sql.query("REPLACE INTO mistakes VALUES (?, ?, NULL, ?)",
              {result, fieldOf(patternOf(hindsight.hint, hindsight.question.position)),
               formats::writeRecord(catalog::recordOfMistake(lost, hindsight))});
}

} // namespace flagday::storage

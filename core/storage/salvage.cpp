#include "core/storage/salvage.h"

#include "core/formats/record_text.h"
#include "core/storage/mending.h"
#include "core/storage/schema.h"
#include "core/storage/scoring.h"

#include <map>

namespace flagday::storage {

namespace {

using RawRecord = DamagedFile::Record;

/// What a record must look like to be a row of one table.
class TableShape {
public:
    TableShape(Connection& sql, const QString& table)
        : columns_(sql.query("SELECT type, pk FROM pragma_table_info(?)", {table})),
          hasRowIds_(
              sql.value("SELECT sql NOT LIKE '%WITHOUT ROWID' FROM sqlite_master WHERE name = ?",
                        {table})
                  .toBool()) {}

    bool hasRowIds() const { return hasRowIds_; }

    std::optional<Row> rowOf(const RawRecord& record) const {
        if (record.rowId.has_value() != hasRowIds_ ||
            record.fields.size() != std::ssize(columns_)) {
            return std::nullopt;
        }
        Row row = record.fields;
        for (int index = 0; index < row.size(); ++index) {
            const QString type = columns_[index][0].toString();
            if (hasRowIds_ && type == "INTEGER" && columns_[index][1].toBool()) {
                // The row id stands for such a column, which is stored empty.
                if (std::exchange(row[index], *record.rowId).isValid()) {
                    return std::nullopt;
                }
            } else if (!suits(row[index], type)) {
                return std::nullopt;
            }
        }
        return row;
    }

private:
    static bool suits(const QVariant& field, const QString& type) {
        switch (field.typeId()) {
        case QMetaType::LongLong: return type == "INTEGER" || type == "REAL";
        case QMetaType::Double: return type == "REAL";
        case QMetaType::QString: return type == "TEXT";
        // Our blobs are text, so a zero in one is a wiped page.
        case QMetaType::QByteArray: return type == "BLOB" && !field.toByteArray().contains('\0');
        default: return true;
        }
    }

    Rows columns_;
    bool hasRowIds_;
};

/// Returns how many of the records were rows of the table.
int copyRows(const std::vector<RawRecord>& records, const QString& table, Connection& sql) {
    const TableShape shape(sql, table);
    int copied = 0;
    for (const RawRecord& record : records) {
        if (const auto row = shape.rowOf(record)) {
            sql.query(QString("INSERT OR IGNORE INTO %1 VALUES (?%2)")
                          .arg(table, QString(", ?").repeated(row->size() - 1)),
                      *row);
            ++copied;
        }
    }
    return copied;
}

/// The first page of each table and index, as far as the file's own list of them can be read.
std::map<QString, qint64> rootsIn(DamagedFile& damaged) {
    enum Column : std::uint8_t { Type, Name, Table, Root, Sql, Count };
    DamagedFile::Tree list = damaged.claimTree(1);
    if (list.faults > 0) {
        std::ranges::move(damaged.strays(), std::back_inserter(list.records));
    }
    std::map<QString, qint64> roots;
    for (const auto& [rowId, fields] : list.records) {
        if (fields.size() == Count && (fields[Type] == "table" || fields[Type] == "index")) {
            roots.emplace(fields[Name].toString(), fields[Root].toLongLong());
        }
    }
    return roots;
}

/// The records of boards, scores and rounds look alike, but a board's own row knows its layout.
bool isRecordOfABoard(const RawRecord& stray, Connection& sql) {
    const auto record = formats::readRecord(stray.fields.back().toByteArray());
    return record && sql.value("SELECT layout FROM boards WHERE id = ?", {*stray.rowId}) ==
                         layoutOf(record->puzzle.board);
}

qint64 rootOf(const QString& table, Connection& sql) {
    return sql.value("SELECT rootpage FROM sqlite_master WHERE name = ?", {table}).toLongLong();
}

/// Returns the tables that have lost rows.
std::set<QString> copyTables(DamagedFile& damaged, Connection& fresh) {
    const QStringList tables = tablesOf(fresh);
    const std::map<QString, qint64> roots = rootsIn(damaged);
    std::map<QString, int> faults;
    const auto copyTree = [&](const QString& table, qint64 root) {
        const DamagedFile::Tree tree = damaged.claimTree(root);
        const int unfit =
            static_cast<int>(tree.records.size()) - copyRows(tree.records, table, fresh);
        faults[table] = tree.faults + unfit;
    };
    for (const auto& [name, root] : roots) {
        if (tables.contains(name)) {
            copyTree(name, root);
        } else {
            damaged.claimTree(root);
        }
    }
    // The tables of the first version begin on the same pages in every file. They are all that a
    // stray row could not tell apart. One that was made anew has left its page to another.
    Connection first("file::memory:");
    upgradeSchema(first, 1);
    for (const QString& table : tables) {
        if (!roots.contains(table)) {
            const qint64 root = rootOf(table, first);
            copyTree(table, root == rootOf(table, fresh) ? root : 0);
        }
    }

    std::erase_if(faults, [](const auto& table) { return table.second == 0; });
    const std::vector<RawRecord> strays = damaged.strays();
    std::set<QString> lossy;
    for (const auto& [table, count] : faults) {
        const TableShape shape(fresh, table);
        std::vector<RawRecord> own;
        std::ranges::copy_if(strays, std::back_inserter(own), [&](const RawRecord& record) {
            return shape.rowOf(record).has_value();
        });
        for (const auto& [other, unused] : faults) {
            if (const TableShape rival(fresh, other); other != table) {
                std::erase_if(own, [&](const RawRecord& record) {
                    return rival.rowOf(record) &&
                           !(table == "board_records" && isRecordOfABoard(record, fresh));
                });
            }
        }
        // One bad page with strays below it only pointed to them, if the table has row ids.
        if (copyRows(own, table, fresh) == 0 || count > 1 || !shape.hasRowIds()) {
            lossy.insert(table);
        }
    }
    return lossy;
}

} // namespace

Salvage salvage(DamagedFile& damaged, Connection& fresh) {
    const int version = damaged.userVersion().value_or(schemaVersion);
    upgradeSchema(fresh, version >= 1 && version <= schemaVersion ? version : schemaVersion);
    fresh.query("BEGIN");
    const std::set<QString> lossy = copyTables(damaged, fresh);
    const bool nothingRead = std::ssize(lossy) == tablesOf(fresh).size();
    fresh.query("COMMIT");
    upgradeSchema(fresh);
    fresh.query("BEGIN");
    Salvage report = mend(fresh, lossy);
    fresh.query("COMMIT");
    if (nothingRead && report.boards + report.drafts + report.results + report.rounds == 0) {
        report.lost = {Salvage::Part::Everything};
    }
    return report;
}

} // namespace flagday::storage

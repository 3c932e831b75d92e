#include "core/storage/sql/tables.h"

#include "core/storage/sql/schema.h"

namespace flagday::storage {

namespace {

QStringList columnsWhere(Connection& sql, const QString& table, const QString& clauses) {
    QStringList names;
    for (const Row& row :
         sql.query("SELECT name FROM pragma_table_info(?, 'main') WHERE " + clauses, {table})) {
        names << '[' + row[0].toString() + ']';
    }
    return names;
}

} // namespace

QStringList columnsOf(Connection& sql, const QString& table) {
    return columnsWhere(sql, table, "true");
}

QStringList keyOf(Connection& sql, const QString& table) {
    const QStringList key = columnsWhere(sql, table, "pk ORDER BY pk");
    return key.isEmpty() ? columnsOf(sql, table) : key;
}

void insertRow(Connection& sql, const QString& table, const Row& row) {
    sql.query(QString("INSERT OR IGNORE INTO %1 VALUES (?%2)")
                  .arg(table, QString(", ?").repeated(row.size() - 1)),
              row);
}

bool isWiped(const Row& row) {
    return std::ranges::any_of(row, [](const QVariant& field) {
        return field.typeId() == QMetaType::QByteArray && field.toByteArray().contains('\0');
    });
}

void checkPages(Connection& sql) {
    const QVariant verdict = sql.value("PRAGMA quick_check(1)");
    if (verdict.isValid() && verdict != "ok") {
        sql.fail(Problem::Code::Damaged);
    }
    for (const QString& table : tablesOf(sql)) {
        for (const QString& column : columnsWhere(sql, table, "type = 'BLOB'")) {
            if (sql.value(QString("SELECT 1 FROM [%1] WHERE instr(%2, x'00') LIMIT 1")
                              .arg(table, column))
                    .isValid()) {
                sql.fail(Problem::Code::Damaged);
            }
        }
    }
}

Holdings holdingsOf(Connection& sql) {
    const auto count = [&](const QString& rows) {
        return sql.value("SELECT count(*) FROM " + rows).toInt();
    };
    return {count("boards WHERE removed_at IS NULL"), count("packs WHERE removed_at IS NULL"),
            count("drafts WHERE removed_at IS NULL"), count("results"), count("rounds")};
}

} // namespace flagday::storage

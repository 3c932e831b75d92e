#include "core/storage/scores/table_key.h"

#include "core/storage/sql/database.h"
#include "core/storage/sql/fields.h"

namespace flagday::storage {

QVariantList fieldsOf(const TableKey& key) {
    return {fieldOf(key.game),  key.size.width,    key.size.height,     key.mines, key.layout,
            fieldOf(key.rules), fieldOf(key.deal), fieldOf(key.access), key.repeat};
}

TableKey keyIn(const QVariantList& fields) {
    return {static_cast<GameId>(fields[0].toInt()),
            {fields[1].toInt(), fields[2].toInt()},
            fields[3].toInt(),
            fields[4].toString(),
            static_cast<RuleSet>(fields[5].toInt()),
            static_cast<Deal>(fields[6].toInt()),
            static_cast<Access>(fields[7].toInt()),
            fields[8].toBool()};
}

QVariant findTable(Connection& sql, const TableKey& key) {
    return sql.value(QString("SELECT id FROM score_tables WHERE (%1) = (?, ?, ?, ?, ?, ?, ?, ?, ?)")
                         .arg(keyColumns),
                     fieldsOf(key));
}

} // namespace flagday::storage

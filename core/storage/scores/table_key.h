#pragma once

#include "core/storage/scores/scoring.h"
#include "core/storage/sql/connection.h"

namespace flagday::storage {

/// The columns of `score_tables` that hold a key, in the order of the two functions below.
inline constexpr QLatin1StringView keyColumns{
    "game, width, height, mines, layout, rules, deal, one_switch, repeat"};

QVariantList fieldsOf(const TableKey& key);
TableKey keyIn(const QVariantList& fields);

/// The id of a table; invalid until a game has been finished under its key.
QVariant findTable(Connection& sql, const TableKey& key);

} // namespace flagday::storage

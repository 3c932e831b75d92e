#pragma once

#include "core/catalog/games.h"
#include "core/catalog/record.h"
#include "core/storage/connection.h"

namespace flagday::storage {

/// What games must share for their scores to be compared. A term that makes no difference, such
/// as the deal of a designed board, keeps its default.
struct TableKey {
    GameId game = GameId::Rwb;
    Size size;
    int mines = 0;
    /// The digest of a designed or daily board; empty for dealt ones.
    QString layout;
    RuleSet rules = RuleSet::Modern;
    Deal deal = Deal::Fair;
    bool oneSwitch = false;
    /// A designed board that the player had met before.
    bool repeat = false;

    friend bool operator==(const TableKey&, const TableKey&) = default;
};

TableKey tableOf(const catalog::Record& record);
TableKey tableOf(const catalog::DealRequest& request, bool oneSwitch = false);

/// Names a board by its layout and rules, whatever its title.
QString layoutOf(const catalog::Board& board);

/// The columns of `score_tables` that hold a key, in the order of the two functions below.
inline constexpr QLatin1StringView keyColumns{
    "game, width, height, mines, layout, rules, deal, one_switch, repeat"};

QVariantList fieldsOf(const TableKey& key);
TableKey keyIn(const QVariantList& fields);

/// The id of a table; invalid until a game has been finished under its key.
QVariant findTable(Connection& sql, const TableKey& key);

} // namespace flagday::storage

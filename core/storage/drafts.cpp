#include "core/storage/drafts.h"

#include "core/storage/fields.h"

namespace flagday::storage {

bool Drafts::save(GameId game, const QByteArray& draft) {
    return database_.write("REPLACE INTO drafts VALUES (?, ?)", {fieldOf(game), draft});
}

std::optional<QByteArray> Drafts::load(GameId game) {
    const Rows rows = database_.read("SELECT draft FROM drafts WHERE game = ?", {fieldOf(game)});
    return rows.empty() ? std::nullopt : std::optional(rows[0][0].toByteArray());
}

void Drafts::discard(GameId game) {
    database_.write("DELETE FROM drafts WHERE game = ?", {fieldOf(game)});
}

} // namespace flagday::storage

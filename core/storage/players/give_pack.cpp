#include "core/storage/players/give_pack.h"

#include "core/storage/library/import.h"
#include "core/storage/library/packs.h"
#include "core/storage/library/revision.h"
#include "core/storage/sql/database.h"
#include "core/storage/store.h"

#include <algorithm>

namespace flagday::storage {

bool givePack(const formats::Contents& pack, Store& store) {
    const std::vector<StoredPack> shelf = store.packs.all();
    if (std::ranges::any_of(shelf, [&](const StoredPack& kept) {
            return kept.own && kept.uuid.toStdString() == pack.pack.id;
        })) {
        return true;
    }
    const std::optional<StoredPack> old = packRevisedBy(pack, shelf);
    if (old) {
        formats::Contents before;
        store.database.read([&](Connection& sql) { before = readPack(sql, *old, {}); });
        if (compareRevisions(before, pack) == Revision()) {
            return true;
        }
    }
    Import import(store.database);
    import.makePack(pack, old ? std::optional(old->id) : std::nullopt);
    bool written = true;
    for (std::span rest(pack.puzzles); written && !rest.empty();) {
        const std::vector<PreparedBoard> batch = Import::prepareBatch(rest);
        written = import.add(batch);
        rest = rest.subspan(batch.size());
    }
    if (written && import.finish()) {
        return true;
    }
    import.abandon();
    return false;
}

} // namespace flagday::storage

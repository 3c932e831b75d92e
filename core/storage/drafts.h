#pragma once

#include "core/play/terms.h"
#include "core/storage/database.h"

namespace flagday::storage {

/// The editor's unsaved work, one draft for each game, in whatever form the editor gives it.
class Drafts {
public:
    explicit Drafts(Database& database) : database_(database) {}

    bool save(GameId game, const QByteArray& draft);
    std::optional<QByteArray> load(GameId game);
    void discard(GameId game);

private:
    Database& database_;
};

} // namespace flagday::storage

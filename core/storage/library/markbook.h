#pragma once

#include "core/base/budget.h"
#include "core/formats/contents.h"
#include "core/storage/sql/connection.h"

#include <QString>

#include <cstdint>
#include <vector>

namespace flagday::storage {

class Database;

/// Names a pack through all its revisions: by its id or, if it has none, its title.
struct MarkbookKey {
    QString id;
    QString title;

    QString text() const { return id.isEmpty() ? "title " + title : "id " + id; }
};

MarkbookKey markbookKeyOf(const formats::Contents& file);

/// The results that players have sent back: one file for each player of each pack.
class Markbook {
public:
    enum class Entry : std::uint8_t { Added, Replaced, Same, Older, NotSaved };

    explicit Markbook(Database& database) : database_(database) {}

    /// A player's newer file takes the place of the older. The attempts at boards that only the
    /// older file has are kept, because they may be of an earlier revision or another device.
    Entry enter(const formats::Contents& file);
    bool remove(const MarkbookKey& pack, const formats::Results& player);

private:
    Database& database_;
};

/// Every player's results, each replay played again. It stops short if it is told to.
std::vector<formats::Results> readMarkbook(Connection& sql, const MarkbookKey& pack,
                                           const TaskControl& control);

} // namespace flagday::storage

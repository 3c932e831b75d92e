#pragma once

#include "core/catalog/puzzle.h"
#include "core/storage/database.h"

namespace flagday::storage {

using BoardId = qint64;

/// Where Save puts a design: a board of the library, a file, or as yet nowhere.
struct Home {
    std::optional<BoardId> board;
    QString file;

    explicit operator bool() const { return board || !file.isEmpty(); }

    friend bool operator==(const Home&, const Home&) = default;
};

/// The columns `home_board` and `home_file`.
QVariantList fieldsOf(const Home& home);
Home homeIn(const QVariant& board, const QVariant& file);

/// Where each layout was last opened from, so that a game of it leads back there in the editor,
/// even when it is continued days later.
class Homes {
public:
    explicit Homes(Database& database) : database_(database) {}

    void note(const catalog::Board& board, const Home& home);
    /// Failing a note, its twin in the library. The home may have changed since.
    Home of(const catalog::Puzzle& puzzle);

private:
    Database& database_;
};

} // namespace flagday::storage

#pragma once

#include "core/base/millis.h"
#include "core/catalog/puzzle.h"
#include "core/storage/database.h"

namespace flagday::storage {

/// How the player came to know a layout. The values are stored, as bits.
enum class Meeting : std::uint8_t {
    Played = 1, ///< as a designed board
    Dealt = 2,  ///< as a dealt or daily board
    Edited = 4,
};

/// What the player has had to do with a layout.
struct Familiarity {
    bool played = false;
    bool dealt = false;
    bool edited = false;
    /// Won, with or without help.
    bool solved = false;
    /// Without help.
    std::optional<Millis> bestTime;

    /// What Terms::repeat should be if the board is opened now.
    bool repeat() const { return played || dealt || edited; }
    /// Whether that round should be marked as assisted.
    bool assisted() const { return dealt || edited; }
};

/// The layouts that the player has met, whether they are in the library, in a pack or nowhere.
class Layouts {
public:
    explicit Layouts(Database& database) : database_(database) {}

    /// Results::finish does this too.
    void remember(const catalog::Board& board, Meeting how);

    /// Not for a fresh deal: small boards come round again by chance.
    Familiarity familiarity(const catalog::Board& board);
    Familiarity familiarity(const QString& layout);

private:
    Database& database_;
};

// For the other parts of the store, within their own transactions.
void noteMeeting(Connection& sql, const QString& layout, Meeting how);
void noteSolved(Connection& sql, const QString& layout, std::optional<Millis> time);
Familiarity lookUpLayout(Connection& sql, const QString& layout);

} // namespace flagday::storage

#pragma once

#include <QString>

#include <cstdint>

namespace flagday::storage {

/// Something about the database that the player must be told. Play goes on in every case.
struct Problem {
    enum class Code : std::uint8_t {
        SetAside, ///< it was damaged, and a new one has taken its place
        Damaged,  ///< and it could not be set aside
        Newer,    ///< a later release wrote it, so it is left alone
        Full,
        ReadOnly,
        Locked,
        Failed, ///< anything else that the disk or SQLite refused
    };

    Code code;
    /// The database, or for SetAside the name that the damaged one has now.
    QString path;
};

} // namespace flagday::storage

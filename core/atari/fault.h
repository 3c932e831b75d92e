#pragma once

#include <cstddef>
#include <cstdint>

namespace flagday::atari {

/// Why a program cannot be loaded, or cannot go on.
struct Fault {
    enum class Code : std::uint8_t {
        NotXex,
        NotBootable,
        TruncatedHeader,  ///< at `offset`
        TruncatedSegment, ///< at `offset`, for `address`
        BackwardSegment,  ///< at `offset`, for `address`
        NoRunAddress,
        UndocumentedOpcode, ///< `opcode` at `address`
        AbsentOs,           ///< at `address`, reached from `caller`
        ReturnedToDos,      ///< by the instruction at `address`
        UnsetBrkVector,     ///< for the BRK at `address`, reached from `caller`
        UnsetNmiVector,     ///< while the program was at `address`
        OsVariable,         ///< the shadow register, vector or clock at `address`
        OsFont,
        OsScreen,
    };

    Code code = Code::NotXex;
    std::uint16_t address = 0;
    std::uint16_t caller = 0;
    std::uint8_t opcode = 0;
    /// Where the segment's header starts in the file.
    std::size_t offset = 0;

    bool operator==(const Fault&) const = default;
};

} // namespace flagday::atari

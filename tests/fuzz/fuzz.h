#pragma once

#include "core/formats/native/board_text.h"
#include "core/formats/native/share_code.h"
#include "core/formats/read.h"

#include <cstdlib>

namespace flagday::formats {

inline void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

/// Whatever a reader accepts must be playable, and must come back from our own formats.
inline void checkAccepted(const catalog::Puzzle& puzzle) {
    require(catalog::firstPicture(puzzle.board).tiles.size() == catalog::sizeOf(puzzle.board));
    for (const QString& text : {writeText(puzzle), shareCode(puzzle)}) {
        const auto again = read(text.toUtf8());
        require(again && again->puzzles == std::vector{puzzle});
    }
}

inline void checkAccepted(const Contents& contents) {
    checkAccepted(contents.puzzles.at(0));
}

inline void checkAccepted(const catalog::Board& board) {
    checkAccepted(catalog::Puzzle{board});
}

template <class T> void checkAccepted(const Read<T>& result) {
    if (result) {
        checkAccepted(*result);
    }
}

template <class T> void checkAccepted(const std::optional<T>& result) {
    if (result) {
        checkAccepted(*result);
    }
}

} // namespace flagday::formats

/// Makes a function that takes the bytes the program's fuzz target.
#define FLAGDAY_FUZZER(target)                                                                     \
    extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {                    \
        target(QByteArray::fromRawData(data, static_cast<qsizetype>(size)));                       \
        return 0;                                                                                  \
    }

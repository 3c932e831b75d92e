#pragma once

#include "core/base/grid.h"
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace flagday::screen {

/// UTF-8 in the characters of our Atari font: capitals, digits and some punctuation. Latin
/// letters lose their accents, and whatever else the font lacks becomes a question mark.
std::string inFontLetters(std::string_view text);

/// What screen memory holds for one of those letters.
inline std::uint8_t nameInFont(char letter) {
    return letter - ' ';
}

/// The text in those letters, broken between words. What needs more lines ends in an ellipsis.
std::vector<std::string> wrappedLines(std::string_view text, std::size_t columns,
                                      std::size_t mostLines);

/// A line of screen memory with the text in its middle. Text that is too long ends in "...".
std::vector<std::uint8_t> centredLine(std::string_view text, std::size_t columns);

/// The text in our pixel font, 1 where it has ink, with a blank cell round each letter. Lines are
/// centred, and broken between words where they would be more than `widest` cells wide.
Grid<std::uint8_t> pixelsOfText(std::string_view text, int widest);

} // namespace flagday::screen

#include "core/screen/lettering.h"
#include "6502/binaries.h"
#include "6502/symbols.h"
#include "core/atari/xex.h"

#include <algorithm>
#include <bit>
#include <iomanip>
#include <sstream>

namespace flagday::screen {
namespace {

/// What stands for each ASCII character from the space on.
constexpr std::string_view asciiLetters = " !\"#$%&'()*+,-./0123456789:;<=>?"
                                          "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[/]^_"
                                          "'ABCDEFGHIJKLMNOPQRSTUVWXYZ(!)-?";
/// And for the Latin letters from U+00C0 on.
constexpr std::string_view accentedLetters =
    "AAAAAAACEEEEIIIIDNOOOOOXOUUUUYPSAAAAAAACEEEEIIIIDNOOOOO/OUUUUYPY"
    "AAAAAACCCCCCCCDDDDEEEEEEEEEEGGGGGGGGHHHHIIIIIIIIIIIIJJKKKLLLLLLL"
    "LLLNNNNNNNNNOOOOOOOORRRRRRSSSSSSSSTTTTTTUUUUUUUUUUUUWWYYYZZZZZZS";
/// And for the dashes and quotation marks from U+2010 on.
constexpr std::string_view typesetMarks = R"(------!_''''"""")";
constexpr std::string_view ellipsis = "...";

constexpr int glyphBytes = 8;
constexpr int glyphRows = 7;
constexpr int spaceColumns = 3;
/// A bit for each row of a line of text, from the top.
using PixelColumns = std::vector<unsigned>;

char letterFor(char32_t code) {
    for (const auto& [first, letters] :
         {std::pair{U' ', asciiLetters}, {U'À', accentedLetters}, {U'‐', typesetMarks}}) {
        if (code - first < letters.size()) {
            return letters[code - first];
        }
    }
    return code < U' ' ? ' ' : '?';
}

/// Without the blank columns at its sides.
PixelColumns columnsOf(char letter) {
    static const atari::Segment program = atari::parseXex(binary::sweeper)->front();
    const auto glyph =
        std::span(program.bytes)
            .subspan(symbol::font - program.address + (letter - ' ') * glyphBytes, glyphRows);
    PixelColumns columns(glyphBytes);
    for (const Cell pixel : CellsOf({glyphBytes, glyphRows})) {
        columns[pixel.x] |= (glyph[pixel.y] >> (glyphBytes - 1 - pixel.x) & 1U) << pixel.y;
    }
    const auto isInked = [](unsigned column) { return column != 0; };
    const auto first = std::ranges::find_if(columns, isInked);
    return {first, std::max(first, std::find_if(columns.rbegin(), columns.rend(), isInked).base())};
}

/// Adds a word or a letter to the last line if it fits there, and else begins another.
void addToLines(const PixelColumns& piece, int gap, int widest, std::vector<PixelColumns>& lines) {
    if (lines.empty() || std::ssize(lines.back()) + gap + std::ssize(piece) > widest) {
        lines.push_back(piece);
        return;
    }
    lines.back().insert(lines.back().end(), gap, 0);
    lines.back().insert(lines.back().end(), piece.begin(), piece.end());
}

} // namespace

std::string inFontLetters(std::string_view text) {
    std::string letters;
    char32_t code = 0;
    int bytesToCome = 0;
    for (const unsigned char byte : text) {
        // In UTF-8 a byte's leading ones count its character's bytes; a single one continues it.
        const int ones = std::countl_one(byte);
        const char32_t bits = byte & (0x7FU >> ones);
        if (ones != 1) {
            code = bits;
            bytesToCome = std::max(ones - 1, 0);
            letters += ones == 0 ? letterFor(code) : '?';
        } else if (bytesToCome > 0) {
            code = code << 6U | bits;
            letters.back() = --bytesToCome == 0 ? letterFor(code) : '?';
        }
    }
    return letters;
}

std::vector<std::uint8_t> centredLine(std::string_view text, std::size_t columns) {
    std::string letters = inFontLetters(text);
    if (letters.size() > columns) {
        letters.resize(columns - ellipsis.size());
        letters += ellipsis;
    }
    std::vector<std::uint8_t> line(columns);
    std::ranges::transform(letters, line.data() + (columns - letters.size()) / 2, nameInFont);
    return line;
}

std::vector<std::string> wrappedLines(std::string_view text, std::size_t columns,
                                      std::size_t mostLines) {
    std::vector<std::string> lines;
    std::istringstream words(inFontLetters(text));
    for (std::string word; words >> std::setw(static_cast<int>(columns)) >> word;) {
        if (!lines.empty() && lines.back().size() + 1 + word.size() <= columns) {
            lines.back() += ' ' + word;
        } else if (lines.size() < mostLines) {
            lines.push_back(word);
        } else {
            lines.back() = lines.back().substr(0, columns - ellipsis.size()).append(ellipsis);
            break;
        }
    }
    return lines;
}

Grid<std::uint8_t> pixelsOfText(std::string_view text, int widest) {
    const int room = widest - 2;
    std::vector<PixelColumns> lines;
    std::istringstream words(inFontLetters(text));
    for (std::string word; words >> word;) {
        std::vector<PixelColumns> parts;
        for (const char letter : word) {
            addToLines(columnsOf(letter), 1, room, parts);
        }
        for (const PixelColumns& part : parts) {
            addToLines(part, spaceColumns, room, lines);
        }
    }
    if (lines.empty()) {
        return {};
    }
    const auto width = static_cast<int>(std::ranges::max(lines, {}, &PixelColumns::size).size());
    Grid<std::uint8_t> pixels({width + 2, static_cast<int>(lines.size()) * (glyphRows + 1) + 1});
    for (int top = 1; const PixelColumns& line : lines) {
        const auto length = static_cast<int>(line.size());
        for (const Cell pixel : CellsOf({length, glyphRows})) {
            pixels[{1 + (width - length) / 2 + pixel.x, top + pixel.y}] =
                line[pixel.x] >> pixel.y & 1U;
        }
        top += glyphRows + 1;
    }
    return pixels;
}

} // namespace flagday::screen

#include "core/screen/lettering.h"

#include <algorithm>

namespace flagday::screen {
namespace {

/// What stands for each ASCII character from the space on.
constexpr std::string_view asciiLetters = " !\"#$%&'()*+,-./0123456789:;<=>?"
                                          "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[/]^_"
                                          "'ABCDEFGHIJKLMNOPQRSTUVWXYZ(!)-?";
/// And for U+00C0 to U+00FF, which UTF-8 writes as this byte and one more.
constexpr unsigned char accentedLead = 0xC3;
constexpr std::string_view accentedLetters = "AAAAAAACEEEEIIIIDNOOOOOXOUUUUYPS"
                                             "AAAAAAACEEEEIIIIDNOOOOO/OUUUUYPY";
constexpr unsigned char firstTrail = 0x80;
constexpr unsigned char firstLead = 0xC0;
constexpr std::string_view ellipsis = "...";

} // namespace

std::string inFontLetters(std::string_view text) {
    std::string letters;
    unsigned char previous = 0;
    for (const unsigned char byte : text) {
        if (byte < firstTrail) {
            letters += asciiLetters[std::max(byte - ' ', 0)];
        } else if (byte >= firstLead) {
            letters += '?';
        } else if (previous == accentedLead) {
            letters.back() = accentedLetters[byte - firstTrail];
        }
        previous = byte;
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
    std::ranges::transform(letters, line.data() + (columns - letters.size()) / 2,
                           [](char letter) { return letter - ' '; });
    return line;
}

} // namespace flagday::screen

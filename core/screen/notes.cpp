#include "core/screen/notes.h"

#include "core/screen/lettering.h"

#include <algorithm>
#include <sstream>

namespace flagday::screen {
namespace {

/// In each of the window's languages, since the shipped notes reach the disk translated.
constexpr std::string_view starsAndUndo = " STAR STARS UNDO UNDOES UNDOING UNDONE"
                                          " STERN STERNE STERNEN ZURUCKNEHMEN RUCKGANGIG"
                                          " ESTRELLA ESTRELLAS DESHACER"
                                          " ETOILE ETOILES ANNULER"
                                          " GWIAZDKA GWIAZDKE GWIAZDKI GWIAZDEK COFANIE COFNIJ ";

bool speaksOfTheWindow(std::string sentence) {
    std::ranges::replace_if(
        sentence, [](char letter) { return letter < 'A' || letter > 'Z'; }, ' ');
    // The flag has nothing to do with scoring.
    constexpr std::string_view flag = "STARS AND STRIPES";
    if (const auto at = sentence.find(flag); at != std::string::npos) {
        sentence.erase(at, flag.size());
    }
    std::istringstream words(sentence);
    for (std::string word; words >> word;) {
        if (starsAndUndo.find(' ' + word + ' ') != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

bool endsSentence(std::string_view word) {
    const auto last = word.find_last_not_of("\"')");
    return last != std::string_view::npos &&
           std::string_view(".!?").find(word[last]) != std::string_view::npos;
}

} // namespace

std::string noteForAtari(std::string_view note) {
    std::istringstream words(inFontLetters(note));
    std::string kept;
    std::string sentence;
    for (std::string word; words >> word;) {
        sentence += ' ' + word;
        if (endsSentence(word) || (words >> std::ws).eof()) {
            kept += speaksOfTheWindow(sentence) ? "" : sentence;
            sentence.clear();
        }
    }
    return kept.erase(0, 1);
}

} // namespace flagday::screen

#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace flagday {

/// A sentence, or a part of one, that is still to be translated. It lets code without Qt say what
/// both the window and the web page show.
struct Phrase {
    const char* context = nullptr;
    /// English, with `%n` for the count and `%1` to `%9` for the arguments. It is null in an
    /// argument that is only a number or a letter.
    const char* text = nullptr;
    /// It chooses the plural form, and is -1 in a phrase that has none.
    int count = -1;
    std::vector<Phrase> arguments;
    double number = 0;
    /// The number stands for a lettered group of cells: 0 is A.
    bool isLetter = false;

    Phrase counting(int things) const;
    Phrase with(Phrase argument) const;
    Phrase with(double argument) const { return with(Phrase{.number = argument}); }
};

using Sentences = std::vector<Phrase>;

// scripts/update-translations finds texts by the names of these two functions.
inline Phrase phrase(const char* context, const char* text) {
    return {context, text};
}
inline Phrase countedPhrase(const char* context, const char* text) {
    return {context, text};
}

inline Phrase letterPhrase(int group) {
    return {.number = 1. * group, .isLetter = true};
}
char letterOf(int group);

/// Gives a phrase's text in some language, or writes out a number or a letter. It leaves the
/// arguments to its caller.
using Translator = std::function<std::string(const Phrase&)>;

/// The sentences with their counts and arguments filled in, and a space between them.
std::string spell(std::span<const Phrase> sentences, const Translator& translate);

} // namespace flagday

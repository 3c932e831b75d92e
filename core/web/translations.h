#pragma once

#include "core/base/phrase.h"

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace flagday::web {

/// From here on, a count takes the plural form that it would with a hundred less, in any language.
inline constexpr int distinctCounts = 200;

/// The characters round a group's letter in a text, by which the page colours it.
inline constexpr char letterBegins = '\x02';
inline constexpr char letterEnds = '\x03';

struct Translation {
    std::string context;
    std::string source;
    /// One for each of the distinct counts, or only one if the phrase has no count.
    std::vector<std::string> forms;
};

std::string writeTranslations(std::string_view decimalPoint,
                              std::span<const Translation> translations);

/// Core's phrases in the page's language. One that it does not have stays in English.
class Translations {
public:
    Translations() = default;
    explicit Translations(std::string_view written);

    std::string say(std::span<const Phrase> sentences) const { return spelled(sentences, false); }
    std::string say(const Phrase& phrase) const { return say({&phrase, 1}); }
    std::string sayWithLettersMarked(std::span<const Phrase> sentences) const {
        return spelled(sentences, true);
    }

private:
    std::string spelled(std::span<const Phrase> sentences, bool marksLetters) const;
    std::string textOf(const Phrase& phrase) const;
    std::string digitsOf(double number) const;

    std::string decimalPoint_ = ".";
    /// By context and source: a digit for each count, which picks one of the forms after it.
    std::map<std::string, std::vector<std::string>> forms_;
};

} // namespace flagday::web

#include "core/web/translations.h"

#include <algorithm>
#include <cmath>

namespace flagday::web {
namespace {

// ASCII's own separators, which no sentence holds.
constexpr char endOfField = '\x1f';
constexpr char endOfRecord = '\x1e';

std::vector<std::string> partsEndingIn(std::string_view text, char end) {
    std::vector<std::string> parts;
    for (std::size_t length = 0; (length = text.find(end)) != std::string_view::npos;
         text.remove_prefix(length + 1)) {
        parts.emplace_back(text.substr(0, length));
    }
    return parts;
}

} // namespace

std::string writeTranslations(std::string_view decimalPoint,
                              std::span<const Translation> translations) {
    std::string text = std::string(decimalPoint) + endOfRecord;
    for (const Translation& translation : translations) {
        std::vector<std::string> distinct;
        std::string picks;
        for (const std::string& form : translation.forms) {
            const auto place = std::ranges::find(distinct, form) - distinct.begin();
            picks += static_cast<char>('0' + place);
            if (place == std::ssize(distinct)) {
                distinct.push_back(form);
            }
        }
        text += translation.context + '/' + translation.source + endOfField + picks + endOfField;
        for (const std::string& form : distinct) {
            text += form + endOfField;
        }
        text += endOfRecord;
    }
    return text;
}

Translations::Translations(std::string_view written) {
    for (const std::string& record : partsEndingIn(written, endOfRecord)) {
        if (const std::vector<std::string> fields = partsEndingIn(record, endOfField);
            fields.empty()) {
            decimalPoint_ = record;
        } else {
            forms_[fields.front()].assign(fields.begin() + 1, fields.end());
        }
    }
}

std::string Translations::spelled(std::span<const Phrase> sentences, bool marksLetters) const {
    return spell(sentences, [&](const Phrase& phrase) {
        if (phrase.isLetter) {
            const char letter = letterOf(static_cast<int>(phrase.number));
            return marksLetters ? std::string{letterBegins, letter, letterEnds}
                                : std::string{letter};
        }
        return phrase.text == nullptr ? digitsOf(phrase.number) : textOf(phrase);
    });
}

std::string Translations::textOf(const Phrase& phrase) const {
    constexpr int hundred = 100;
    const auto found = forms_.find(std::string(phrase.context != nullptr ? phrase.context : "") +
                                   '/' + phrase.text);
    if (found == forms_.end()) {
        return phrase.text;
    }
    const std::string& picks = found->second.front();
    const int count =
        phrase.count < distinctCounts ? phrase.count : hundred + phrase.count % hundred;
    return found->second[1 + picks[std::clamp(count, 0, static_cast<int>(picks.size()) - 1)] - '0'];
}

/// A fraction is always a chance in percent, and has three figures.
std::string Translations::digitsOf(double number) const {
    const int scale = number < 1 ? 1000 : number < 10 ? 100 : 10;
    const long long scaled = std::llround(number * scale);
    std::string fraction = std::to_string(scale + std::abs(scaled) % scale).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return std::to_string(scaled / scale) + (fraction.empty() ? "" : decimalPoint_ + fraction);
}

} // namespace flagday::web

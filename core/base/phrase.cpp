#include "core/base/phrase.h"

namespace flagday {

Phrase Phrase::counting(int things) const {
    Phrase counted = *this;
    counted.count = things;
    return counted;
}

Phrase Phrase::with(Phrase argument) const {
    Phrase longer = *this;
    longer.arguments.push_back(std::move(argument));
    return longer;
}

char letterOf(int group) {
    constexpr int letters = 26;
    return static_cast<char>('A' + group % letters);
}

std::string spell(std::span<const Phrase> sentences, const Translator& translate) {
    std::string spelled;
    for (const Phrase& sentence : sentences) {
        spelled += spelled.empty() ? "" : " ";
        const std::string text = translate(sentence);
        for (std::size_t place = 0; place < text.size(); ++place) {
            const char marker = text[place] == '%' ? text[place + 1] : '\0';
            if (marker == 'n') {
                spelled += std::to_string(sentence.count);
                ++place;
            } else if (marker >= '1' && marker - '1' < std::ssize(sentence.arguments)) {
                spelled += spell({&sentence.arguments[marker - '1'], 1}, translate);
                ++place;
            } else {
                spelled += text[place];
            }
        }
    }
    return spelled;
}

} // namespace flagday

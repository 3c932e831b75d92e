#include "core/formats/message.h"
#include "tests/fuzz/fuzz.h"

namespace flagday::formats {

/// Unwrapping moves nothing, so that the places in a refusal stay true.
void fuzzMessage(const QByteArray& bytes) {
    const QString text = decodeText(bytes);
    const QString message = fromSignature(unwrapped(text));
    require(message.size() <= text.size());
    for (qsizetype index = 0; index < message.size(); ++index) {
        const QChar kept = message[index];
        require(kept == text[index] || kept == filler || (endsLine(kept) && endsLine(text[index])));
    }
    const auto lineAtEnd = [&](QStringView one) { return Line{one}.placeOf(message.size()).line; };
    require(message.endsWith(u'\r') || lineAtEnd(message) == lineAtEnd(text));
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzMessage)

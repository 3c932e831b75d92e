#include "core/formats/embedded_codes.h"

#include "core/formats/limits.h"
#include "core/formats/lines.h"

#include <QUrl>

namespace flagday::formats {

std::optional<Read<Contents>> gather(std::vector<EmbeddedCode> codes, ReadError::Code leftOut) {
    const int count = static_cast<int>(codes.size());
    if (count > maxBoardsInPack) {
        return ReadError{ReadError::Code::TooManyBoards};
    }
    Contents contents;
    for (int number = 1; EmbeddedCode & find : codes) {
        if (find.puzzle) {
            contents.puzzles.push_back(*std::move(find.puzzle));
        } else {
            contents.warnings.push_back({leftOut, find.place, find.opening, number, count});
        }
        ++number;
    }
    if (contents.puzzles.empty()) {
        return codes.empty() ? std::nullopt
                             : std::optional<Read<Contents>>(codes[0].puzzle.error());
    }
    return contents;
}

void addOnce(std::vector<EmbeddedCode>& codes, const Read<catalog::Board>& board,
             QStringView from) {
    constexpr int openingLength = 16;
    const auto same = [&](const EmbeddedCode& find) {
        return find.puzzle && find.puzzle->board == *board;
    };
    if (!board || codes.empty() || !same(codes.back())) {
        codes.push_back({board ? Read<catalog::Puzzle>({*board}) : board.error(),
                         from.left(openingLength).toString().simplified().section(u' ', 0, 0)});
    }
}

QString unwrappedWord(QStringView text, qsizetype length) {
    const auto isDigit = [](QChar one) { return one.isLetterOrNumber(); };
    const QStringView first(text.begin(), std::ranges::find_if_not(text, isDigit));
    QString word = first.toString();
    const QChar* end = first.end();
    bool inLine = false;
    while (word.size() < length && end != text.end() && end->isSpace()) {
        const auto* next =
            std::find_if_not(end, text.end(), [](QChar one) { return one.isSpace(); });
        inLine |= std::none_of(end, next, endsLine);
        end = std::find_if_not(next, text.end(), isDigit);
        word += QStringView(next, end);
    }
    // In a sentence, the words after a link that was cut short could fill it up by chance.
    const bool whole = word.size() == length && !(inLine && std::any_of(end, text.end(), isDigit));
    return whole ? word : first.toString();
}

QString linkText(QStringView message) {
    const QString text = message.toString().remove(filler);
    return text.contains(u'%') ? QUrl::fromPercentEncoding(text.toUtf8()) : text;
}

} // namespace flagday::formats

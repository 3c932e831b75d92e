#include "core/formats/typed/prose.h"

#include "core/formats/typed/rows.h"

#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace flagday::formats {
namespace {

/// A key out of its place, a move, a row with a remark, or a spreadsheet's row with an error in it.
bool mayBeData(QStringView line) {
    static const QRegularExpression form(
        R"(^\s*(?:(?:game|title|author|note|flip|shown|start|pack)\s*:|\d+\s+[a-z-]+\s*$))"
        R"(|^\s*(?:[RB@]{2,}|[*x.@_\d]{3,}|(?:[RB*x.@\d] ){2,}\S)(?:\s|$))"
        R"(|(?:^|[,;\t|])\s*[RB*x.@\d]\s*(?:[,;\t|]|$))",
        QRegularExpression::CaseInsensitiveOption);
    return form.match(line.toString()).hasMatch();
}

/// A row of symbols that we do not know, such as `??o?`, has fewer kinds of letter.
bool hasWords(QStringView line) {
    QSet<QChar> letters(line.begin(), line.end());
    letters.removeIf([](QChar one) { return !one.isLetter(); });
    return letters.size() > 2;
}

/// The line without the words after a closing quote, as in "BBRR``` Good luck".
QStringView upToClosingMark(QStringView line) {
    static const QRegularExpression closing(R"([`"'”’»][.,!?]?\s+(?=\p{L}))");
    const auto match = closing.match(line.toString());
    const bool words = match.hasMatch() && isProse(line.sliced(match.capturedEnd())) &&
                       !isProse(line.first(match.capturedStart()));
    return words ? line.first(match.capturedStart()) : line;
}

} // namespace

bool isProse(QStringView line) {
    const std::vector<Row> rows = splitRows(std::array{Line{line.left(gridCutoff)}});
    return 2 * countStrays(rows, likelierGame(rows)) > countTyped(rows);
}

QStringView withoutAfterword(QStringView text, Afterword kind) {
    constexpr int longestAfterword = 1 << 13;
    const std::vector<Line> lines = Lines(text.right(longestAfterword)).takeUpTo(longestAfterword);
    const QChar* end = text.end();
    const Line* words = nullptr;
    for (const Line& line : lines | std::views::reverse) {
        if (line.text.trimmed().isEmpty() || line.text == u"-- ") {
            continue;
        }
        const QStringView kept = upToClosingMark(line.text);
        const bool setOff =
            words != nullptr && (words->place.line > line.place.line + 1 ||
                                 QStringView(line.text.end(), words->text.begin()).contains(seam));
        if (setOff || kept.size() < line.text.size() ||
            (words != nullptr && kind == Afterword::Any && hasWords(words->text))) {
            end = kept.end();
        }
        if (!isProse(kept) || mayBeData(kept)) {
            return {text.begin(), end};
        }
        words = &line;
    }
    return text;
}

} // namespace flagday::formats

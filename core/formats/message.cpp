#include "core/formats/message.h"

#include "core/formats/typed/prose.h"

#include <QRegularExpression>

namespace flagday::formats {
namespace {

/// Changes a copy of a text, at places that views of the original point to.
class Eraser {
public:
    explicit Eraser(const QString& text) : original_(text), result_(text) {}

    void erase(QStringView part) {
        for (const QChar& character : part) {
            if (!endsLine(character)) {
                at(&character) = filler;
            }
        }
    }

    /// Makes a seam of the line ending that follows.
    void partAfter(QStringView line) {
        const QStringView rest(line.end(), original_.end());
        const auto* ending = std::ranges::find_if(rest, endsLine);
        if (QStringView(ending, rest.end()).startsWith(u"\r\n")) {
            at(ending++) = filler;
        }
        if (ending != rest.end()) {
            at(ending) = seam;
        }
    }

    const QString& result() const { return result_; }

private:
    QChar& at(const QChar* original) { return result_[original - original_.begin()]; }

    QStringView original_;
    QString result_;
};

/// The marks of any depth, with the one space that belongs to them. `>!` opens a spoiler.
QStringView quotingOf(QStringView line) {
    qsizetype end = 0;
    for (qsizetype index = 0; index < line.size(); ++index) {
        if (line[index] == u'>' && !line.sliced(index).startsWith(u">!")) {
            end = index + 1;
        } else if (!line[index].isSpace()) {
            break;
        }
    }
    return line.first(end > 0 && line.sliced(end).startsWith(u' ') ? end + 1 : end);
}

/// A word after a fence names a language, unless it is mostly cells. `r` and `rb` are both.
bool isLanguage(QStringView word, QStringView nextLine) {
    static const QRegularExpression form(R"(^[[:alpha:]][[:alpha:]+#-]{0,14}\d?$)");
    static const QRegularExpression smallRow("^[rb@] ?[rb@]$");
    if (word == u"r" || word == u"rb") {
        return !smallRow.match(nextLine.trimmed().toString()).hasMatch();
    }
    const auto cells = std::ranges::count_if(
        word, [](QChar one) { return QStringView(u"RBX").contains(one.toUpper()); });
    // A row may also be all `M`, for mines.
    return 2 * cells <= word.size() && !word.startsWith(u"MM", Qt::CaseInsensitive) &&
           form.match(word.toString()).hasMatch();
}

/// The fence that a line begins with, and its language.
QStringView fenceOf(QStringView line, QStringView nextLine) {
    const QStringView text = line.trimmed();
    if (text.size() < 3 || (text[0] != u'`' && text[0] != u'~') || text[1] != text[0] ||
        text[2] != text[0]) {
        return {};
    }
    const QStringView rest(std::ranges::find_if(text, [&](QChar one) { return one != text[0]; }),
                           text.end());
    if (rest.isEmpty() || isLanguage(rest.trimmed(), nextLine)) {
        // Tabs beside a fence may be a row of empty fields.
        return line.contains(u'\t') ? text : line;
    }
    // Tildes also adorn titles.
    return text[0] == u'`' ? QStringView(line.begin(), rest.begin()) : QStringView();
}

} // namespace

QString unwrapped(const QString& original) {
    constexpr QStringView fenceMark = u"```";
    const QString text = QString(original).replace(seam, u'\n');
    // The walk ends a line after the last mark, and so spares the millions of moves of a replay.
    const auto* marksEnd = std::find_if(text.rbegin(), text.rend(), [](QChar one) {
                               return one == u'>' || one == u'`' || one == u'~' || one == u'=';
                           }).base();
    Eraser eraser(text);
    QStringView previous = QStringView(text).first(0);
    qsizetype depth = 0;
    bool fenced = false;
    for (Lines lines(text); !lines.atEnd() && previous.begin() < marksEnd;) {
        const QStringView whole = lines.take().text;
        const QStringView quoting = quotingOf(whole);
        const QStringView line = whole.sliced(quoting.size());
        const QStringView fence = fenceOf(line, lines.atEnd() ? u"" : lines.peek().text);
        // In Discord, one `>>> ` quotes all the lines that follow.
        const bool quoted = !quoting.isEmpty() && !(depth == 0 && quoting == u">>> ");
        const qsizetype marks = quoted ? quoting.count(u'>') : 0;
        if ((std::exchange(depth, marks) != marks || !fence.isEmpty()) && !previous.isEmpty()) {
            eraser.partAfter(previous);
        }
        eraser.erase(quoting);
        eraser.erase(line.size() == 5 && line.startsWith(u"sep=") ? line : fence);
        fenced ^= !fence.isEmpty();
        if (const QStringView rest = line.sliced(fence.size()).trimmed();
            fenced && rest.endsWith(fenceMark) && !rest.contains(u": ")) {
            eraser.erase({rest.end() - fenceMark.size(), line.end()});
            eraser.partAfter(line);
            fenced = false;
        }
        previous = whole;
    }
    return eraser.result();
}

QString fromSignature(const QString& message) {
    constexpr int longestForeword = 1 << 14;
    static const QRegularExpression signature(
        R"((*ANY)(?:^|[:`"'“‘«\x{feff}])\h*+\K(?:flagday(?: replay| results)? *\d+|\d+ ?x ?\d+ ?x ?\d+)"
        R"(|SAVEFILE:.*)[\h\x{feff}]*+$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    const auto match = signature.match(message.left(longestForeword));
    if (!match.hasMatch()) {
        return message;
    }
    Eraser eraser(message);
    eraser.erase(QStringView(message).first(match.capturedStart()));
    const QStringView kept = QStringView(message).sliced(match.capturedEnd());
    return eraser.result().left(match.capturedEnd() + withoutAfterword(kept).size());
}

} // namespace flagday::formats

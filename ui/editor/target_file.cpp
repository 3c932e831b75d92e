#include "ui/editor/target_file.h"

#include "core/formats/files.h"
#include "core/formats/read.h"
#include "core/storage/scores/scoring.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

namespace flagday::ui {

namespace {

/// The lines or rows of a text, whatever their case and spacing.
QSet<QString> piecesOf(const QString& text) {
    static const QRegularExpression breaks(R"([\r\n/])");
    static const QRegularExpression spaces(R"([^\S\r\n]|\x{FEFF})");
    const QStringList pieces = text.toCaseFolded().remove(spaces).split(breaks, Qt::SkipEmptyParts);
    return {pieces.begin(), pieces.end()};
}

/// Whether writing the board that was read from these bytes would say all that they say.
bool rewritingKeepsAll(const QByteArray& bytes, const catalog::Puzzle& puzzle,
                       formats::Format format) {
    const auto rewritten = formats::write({{puzzle}}, format);
    if (!rewritten || format == formats::Format::Mbf) {
        return rewritten && rewritten->size() == bytes.size();
    }
    // The writer leaves out what is the default, and gives a bare title its key.
    const QString implied =
        "\nflagday 1\nflagday 2\nflip: all\nshown: none\n" + QString::fromStdString(puzzle.title);
    return piecesOf(QString::fromUtf8(*rewritten) + implied)
        .contains(piecesOf(QString::fromUtf8(bytes)));
}

} // namespace

formats::Format formatOfTarget(const QString& path) {
    using formats::Format;
    return formats::formatOfFile(path) == Format::Mbf ? Format::Mbf : Format::Text;
}

std::optional<catalog::Puzzle> boardInTargetFile(const QString& path) {
    const QFileInfo file(path);
    const bool ours = formats::formatOfFile(path) == formatOfTarget(path) ||
                      file.suffix().compare("txt", Qt::CaseInsensitive) == 0;
    if (!ours || !file.isFile()) {
        return std::nullopt;
    }
    const auto contents = formats::readFile(path);
    if (!contents || contents->puzzles.size() > 1 || contents->isPack() || contents->replay ||
        contents->results) {
        return std::nullopt;
    }
    const catalog::Puzzle& puzzle = contents->puzzles.front();
    const auto bytes = formats::readBytes(path);
    return bytes && rewritingKeepsAll(*bytes, puzzle, formatOfTarget(path)) ? std::optional(puzzle)
                                                                            : std::nullopt;
}

QString digestOfTarget(storage::Library& library, const storage::SaveTarget& target) {
    const auto digestOf = [](const QByteArray& bytes) {
        return QString::fromLatin1(
            QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
    };
    if (!target.board) {
        const auto bytes = formats::readBytes(target.file);
        return bytes ? digestOf(*bytes) : QString();
    }
    const auto own = library.board(*target.board);
    return own ? digestOf(storage::layoutOf(own->puzzle.board).toLatin1() +
                          QByteArray::fromStdString(own->puzzle.author + '\n' + own->puzzle.note))
               : QString();
}

} // namespace flagday::ui

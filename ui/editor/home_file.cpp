#include "ui/editor/home_file.h"

#include "core/formats/files.h"
#include "core/formats/read.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace flagday::ui {

formats::Format formatOfHome(const QString& path) {
    using formats::Format;
    return formats::formatOfFile(path) == Format::Mbf ? Format::Mbf : Format::Text;
}

std::optional<catalog::Puzzle> boardInHomeFile(const QString& path) {
    const QFileInfo file(path);
    const bool ours = formats::formatOfFile(path) == formatOfHome(path) ||
                      file.suffix().compare("txt", Qt::CaseInsensitive) == 0;
    if (!ours || !file.isFile()) {
        return std::nullopt;
    }
    const auto contents = formats::readFile(path);
    if (!contents || contents->puzzles.size() > 1 || contents->isPack() || contents->replay ||
        contents->results) {
        return std::nullopt;
    }
    return contents->puzzles.front();
}

QString digestOfFile(const QString& path) {
    const auto bytes = formats::readBytes(path);
    return bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha256).toHex() : QString();
}

} // namespace flagday::ui

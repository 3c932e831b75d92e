#include "ui/library/packs.h"

#include "core/catalog/games.h"
#include "core/formats/read.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

/// The context is that of pack_titles.cpp.
QString translatedTitle(const std::string& english) {
    return QCoreApplication::translate("Packs", english.c_str());
}

Pack packOf(const catalog::GameInfo& game) {
    formats::Contents contents = *formats::readFile(QString(":/packs/%1.flagday").arg(game.key));
    for (catalog::Puzzle& puzzle : contents.puzzles) {
        puzzle.title = translatedTitle(puzzle.title).toStdString();
    }
    return {game.id, translatedTitle(contents.title), std::move(contents.puzzles)};
}

} // namespace

std::vector<Pack> shippedPacks() {
    std::vector<Pack> packs;
    for (const catalog::GameInfo& game : catalog::games()) {
        packs.push_back(packOf(game));
    }
    return packs;
}

} // namespace flagday::ui

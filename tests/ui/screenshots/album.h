#pragma once

#include "tests/ui/player/player.h"

#include <QDir>

namespace flagday::test {

/// A folder that pictures are saved into.
class Album {
public:
    explicit Album(const QString& folder) : folder_(folder) {}

    bool has(const QString& name) const { return folder_.exists(name + ".png"); }
    void add(const QString& name, const QImage& image) const;
    /// The whole window, once it has caught up.
    void add(const QString& name, Player& player) const;

private:
    QDir folder_;
};

QImage photograph(Player& player, QWidget& widget);
QImage joinImages(const QList<QImage>& images, Qt::Orientation orientation);

/// A board of a shipped pack, by its place there.
catalog::Puzzle packBoard(GameId game, std::size_t index);
/// Lets "Show me the way" make so many moves.
void playAlong(Player& player, std::size_t moves);

/// The pictures in docs/images.
void takeManualPictures(const Album& album);
/// Every page, settings tab and prompt that one command opens, for looking a translation over.
void takeEveryPage(const Album& album, const QString& language);

} // namespace flagday::test

#pragma once

#include "tests/ui/support/player.h"
#include "tests/ui/support/tour.h"

#include <QDir>

namespace flagday::test {

/// A folder that pictures are saved into.
class Album {
public:
    explicit Album(const QString& folder) : folder_(folder) {}

    void add(const QString& name, const QImage& image) const;
    /// The whole window, once it has caught up.
    void add(const QString& name, Player& player) const;

private:
    QDir folder_;
};

QImage photograph(Player& player, QWidget& widget);
QImage joinImages(const QList<QImage>& images, Qt::Orientation orientation);

/// The pictures in docs/images.
void takeManualPictures(const Album& album);
/// The worked examples of the guide, and the frames of the README's moving picture.
void takeExamples(const Album& album);

} // namespace flagday::test

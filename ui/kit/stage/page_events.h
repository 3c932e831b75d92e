#pragma once

#include "core/catalog/puzzle.h"
#include "core/play/move.h"
#include "core/play/picture.h"

#include <QObject>

namespace flagday::ui {

/// Carries what the page's board shows and does to whatever else follows it: the Atari preview,
/// sound and speech.
class PageEvents : public QObject {
    Q_OBJECT

signals:
    /// Null when the page has no board. Valid only during the call.
    void pictured(const flagday::Picture* picture);
    void happened(flagday::GameId game, flagday::Event event);
    /// A result in words, for those who do not see it.
    void announced(const QString& text);
    /// What the one-switch scan has lit, when it does not speak for itself.
    void scanned(const QString& text);
    /// A win that had waited for its par has got its stars.
    void starsGiven();
    /// The editor or a replay shows what a game of this board hides.
    void layoutShown(const flagday::catalog::Board& board);
};

} // namespace flagday::ui

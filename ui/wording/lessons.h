#pragma once

#include "core/play/picture.h"

#include <QStringList>

namespace flagday::wording {

/// One rule, with the tile that shows it.
struct Lesson {
    Tile tile;
    Pointer pointer;
    QString text;
};

std::vector<Lesson> lessons(GameId game);

/// The keys as they are bound now.
struct KeyNames {
    QString use;
    QString mark;
    QString hold;
};

QStringList mouseHints(GameId game, RuleSet rules);
QStringList keyboardHints(GameId game, const KeyNames& keys);
QStringList stickHints(GameId game);

QString lossHeadline(bool gaveUp);
QString winHeadline(GameId game);

} // namespace flagday::wording

#pragma once

#include "core/catalog/puzzle.h"

#include <QByteArray>

namespace flagday::webpage {

/// CSS that gives the page the window's own tiles and icons.
QByteArray artStyles();

// These are data URLs.
QByteArray pageIcon();
/// The board as it is before the first move.
QByteArray coverOf(const catalog::Board& board);

} // namespace flagday::webpage

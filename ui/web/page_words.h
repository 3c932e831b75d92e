#pragma once

#include <QJsonObject>

namespace flagday::webpage {

/// What the page's JavaScript says, by the keys that it asks for.
QJsonObject pageWords();

/// The `GameFacts` of app/web/page/types.d.ts, by each game's key.
QJsonObject gameFacts();

} // namespace flagday::webpage

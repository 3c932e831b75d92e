#pragma once

#include "core/base/phrase.h"

#include <QString>

namespace flagday::wording {

/// Sentences from core, in the current language.
QString describe(const Sentences& sentences);
/// The same as rich text. `markUp` is given the number of each group whose letter is named.
QString describeRichly(const Sentences& sentences, const std::function<QString(int)>& markUp);

} // namespace flagday::wording

#pragma once

#include <QString>

namespace flagday::webpage {

/// Each of core's phrases in the current language, as web::Translations reads them.
QString translatedPhrases();

} // namespace flagday::webpage

#pragma once

#include "core/base/budget.h"
#include "core/base/result.h"
#include "core/formats/contents.h"

#include <QByteArray>
#include <QString>

/// A board or a pack as one file that plays in a browser.
namespace flagday::webpage {

/// False in a build that had no compiler for WebAssembly.
bool isAvailable();

/// The page in the current language, or a sentence on why there is none. Any thread may call it.
Result<QByteArray, QString> write(const formats::Contents& contents,
                                  const TaskControl& control = {});

QString tooManyBoards(const QString& title, qsizetype boards);
QString hostingAdvice();

} // namespace flagday::webpage

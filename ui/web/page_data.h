#pragma once

#include "core/base/budget.h"
#include "core/formats/contents.h"

#include <QJsonObject>
#include <QString>

namespace flagday::webpage {

QString titleOfPage(const formats::Contents& contents);

/// The `Pack` of app/web/page/types.d.ts.
QJsonObject dataOfPage(const formats::Contents& contents, const TaskControl& control);

} // namespace flagday::webpage

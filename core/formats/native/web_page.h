#pragma once

#include "core/base/budget.h"
#include "core/formats/contents.h"

#include <QByteArray>

#include <optional>

namespace flagday::formats {

/// The element of a web page by which the page opens in Flag Day. It holds the pack's labels, and
/// each board as a share code.
QByteArray writePageElement(const Contents& contents);

/// Nothing unless the bytes are a page with such an element.
std::optional<Read<Contents>> readWebPage(const QByteArray& bytes, const TaskControl& control = {});

} // namespace flagday::formats

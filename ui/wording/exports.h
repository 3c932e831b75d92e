#pragma once

#include "core/formats/export.h"

namespace flagday::wording {

QString describe(formats::ExportError error);
QString describe(const formats::Refusal& refusal);

/// One line, with a sentence for each loss. Empty if there is none.
QString describe(const std::vector<formats::Loss>& losses);

} // namespace flagday::wording

#pragma once

#include "core/storage/trouble.h"

namespace flagday::wording {

QString describe(const storage::Trouble& trouble);

} // namespace flagday::wording

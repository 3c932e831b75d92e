#pragma once

namespace flagday::cli {

/// Has the standard streams carry bytes as they are, and a console show them as UTF-8.
void useBinaryStreams();

} // namespace flagday::cli

#pragma once

#include <filesystem>
#include <string_view>

namespace flagday::test {

/// A fixture under tests/data.
inline std::filesystem::path dataPath(std::string_view name) {
    return std::filesystem::path(FLAGDAY_SOURCE_DIR) / "tests" / "data" / name;
}

/// A file that belongs to others, and so lies beside the checkout and not in it.
inline std::filesystem::path sharedPath(std::string_view name) {
    return std::filesystem::path(FLAGDAY_SOURCE_DIR) / ".." / "shared" / name;
}

} // namespace flagday::test

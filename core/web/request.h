#pragma once

#include "core/base/cell.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace flagday::web {

/// Words and whole numbers with a space between them, to be taken in order. What the browser has
/// kept comes this way too, so a part that is missing or wrong is remembered and harms nothing.
class Request {
public:
    explicit Request(std::string_view text) : rest_(text) {}

    std::string_view word() {
        failed_ |= rest_.empty();
        const std::string_view word = rest_.substr(0, rest_.find(' '));
        rest_.remove_prefix(std::min(word.size() + 1, rest_.size()));
        return word;
    }

    std::int64_t longNumber() {
        const std::string_view digits = word();
        std::int64_t value = 0;
        const char* end = digits.data() + digits.size();
        const auto [reached, error] = std::from_chars(digits.data(), end, value);
        failed_ |= reached != end || error != std::errc();
        return value;
    }

    int number() {
        constexpr std::int64_t most = 1'000'000'000;
        return static_cast<int>(std::clamp(longNumber(), -most, most));
    }
    bool flag() { return number() != 0; }

    /// Nothing at the end of the request, or for a cell with a negative column.
    std::optional<Cell> cell() {
        const Cell cell = atEnd() ? Cell{-1, -1} : Cell{number(), number()};
        return cell.x < 0 ? std::nullopt : std::optional(cell);
    }

    /// The place of the next word among some names.
    template <class Enum, class Names> Enum choice(const Names& names) {
        const auto found = std::ranges::find(names, word());
        failed_ |= found == names.end();
        return static_cast<Enum>(found == names.end() ? 0 : found - names.begin());
    }

    std::string_view rest() const { return rest_; }
    bool atEnd() const { return rest_.empty(); }
    bool failed() const { return failed_; }

private:
    std::string_view rest_;
    bool failed_ = false;
};

} // namespace flagday::web

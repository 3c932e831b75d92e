#pragma once

#include "core/base/cell.h"

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace flagday::web {

/// A value as JSON text. The engine only ever writes JSON, and the browser reads it.
class Json {
public:
    Json() = default;
    Json(bool value) : text_(value ? "true" : "false") {}
    Json(int value) : text_(std::to_string(value)) {}
    Json(std::int64_t value) : text_(std::to_string(value)) {}
    Json(double value) : text_(std::to_string(value)) {}
    Json(const std::string& value);
    Json(const char* value) : Json(std::string(value)) {}
    Json(Cell cell) : Json(std::vector<Json>{cell.x, cell.y}) {}
    Json(const std::vector<Json>& values);
    template <class T>
    Json(const std::vector<T>& values) : Json(std::vector<Json>(values.begin(), values.end())) {}
    template <class T> Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}

    static Json object(std::initializer_list<std::pair<const char*, Json>> members);

    const std::string& text() const { return text_; }

private:
    std::string text_ = "null";
};

} // namespace flagday::web

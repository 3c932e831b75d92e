#include "core/web/json.h"

namespace flagday::web {

Json::Json(const std::string& value) : text_("\"") {
    constexpr std::string_view hexDigits = "0123456789abcdef";
    for (const char character : value) {
        if (const auto code = static_cast<unsigned char>(character);
            code < ' ' || code == '"' || code == '\\') {
            text_ += {'\\', 'u', '0', '0', hexDigits[code / 16], hexDigits[code % 16]};
        } else {
            text_ += character;
        }
    }
    text_ += '"';
}

Json::Json(const std::vector<Json>& values) : text_("[") {
    for (const Json& value : values) {
        text_.append(text_.size() > 1 ? "," : "").append(value.text_);
    }
    text_ += ']';
}

Json Json::object(std::initializer_list<std::pair<const char*, Json>> members) {
    Json json;
    json.text_ = "{";
    for (const auto& [name, value] : members) {
        json.text_.append(json.text_.size() > 1 ? ",\"" : "\"")
            .append(name)
            .append("\":")
            .append(value.text_);
    }
    json.text_ += '}';
    return json;
}

} // namespace flagday::web

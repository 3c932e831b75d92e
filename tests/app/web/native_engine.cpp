// Answers each line of its input as the web page's engine would. For the television it gives a
// checksum of the picture, in place of its address.

#include "core/web/engine.h"

#include <iostream>

int main() {
    flagday::web::Engine engine;
    for (std::string request; std::getline(std::cin, request);) {
        std::string answer = engine.answer(request);
        if (request.starts_with("television")) {
            std::uint32_t sum = 0;
            for (const std::uint32_t pixel : engine.pixels()) {
                sum = sum * 31 + pixel;
            }
            answer = std::to_string(sum);
        }
        std::cout << answer << std::endl;
    }
}

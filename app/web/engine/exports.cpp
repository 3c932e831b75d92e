// What the page's JavaScript calls: it writes a request into the room that `reserve` gives it, and
// then reads the answer.

#include "core/web/engine.h"

#include <string>

namespace {

struct Exchange {
    flagday::web::Engine engine;
    std::string request;
    std::string answer;
};

Exchange& theExchange() {
    static Exchange exchange;
    return exchange;
}

} // namespace

[[clang::export_name("reserve")]] char* reserveRequest(std::size_t bytes) {
    theExchange().request.resize(bytes);
    return theExchange().request.data();
}

[[clang::export_name("answer")]] const char* answerRequest() {
    Exchange& exchange = theExchange();
    exchange.answer = exchange.engine.answer(exchange.request);
    return exchange.answer.data();
}

[[clang::export_name("answerLength")]] std::size_t lengthOfAnswer() {
    return theExchange().answer.size();
}

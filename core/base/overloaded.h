#pragma once

namespace flagday {

/// One lambda for each alternative of a variant: `std::visit(Overloaded{...}, value)`.
template <class... Lambdas> struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};
template <class... Lambdas> Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

} // namespace flagday

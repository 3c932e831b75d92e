#pragma once

#include "core/catalog/hint_solver.h"
#include "core/catalog/record.h"
#include "core/web/json.h"
#include "core/web/translations.h"

namespace flagday::web {

/// The answers that can take long, which the page asks of a worker. It keeps what it has worked out
/// about the last board.
class Solving {
public:
    /// The `Hint` of app/web/page/types.d.ts.
    Json hint(const catalog::Record& record, const Translations& words);
    Json par(const catalog::Board& board, const Translations& words);
    /// The `Ending`.
    Json ending(const catalog::Record& record, const Translations& words);

private:
    void turnTo(const catalog::Board& board);
    const catalog::ParResult& parOf(const catalog::Board& board);

    std::optional<catalog::Board> board_;
    catalog::HintSolver hints_;
    std::optional<catalog::ParResult> par_;
};

} // namespace flagday::web

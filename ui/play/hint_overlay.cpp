#include "ui/play/hint_overlay.h"

#include "ui/wording/advice.h"

namespace flagday::ui {
namespace {

catalog::Tip tipOfLoss(const catalog::Review& review) {
    if (!review.dug || !review.dug->fatal) {
        return {};
    }
    const sweeper::Hindsight& seen = review.dug->hindsight;
    catalog::Tip tip{.evidence = seen.best ? std::vector{seen.best->cell} : seen.proof};
    if (seen.safe) {
        tip.good = {*seen.safe};
    }
    if (review.dug->fatal->verdict == sweeper::DigVerdict::Blunder) {
        tip.bad = {review.dug->fatal->cell};
    }
    return tip;
}

} // namespace

Overlay overlayOf(const catalog::Tip& tip) {
    Overlay overlay{.path = tip.path};
    for (const auto& [cells, tone] :
         {std::pair(&tip.evidence, Overlay::Tone::Evidence),
          std::pair(&tip.bad, Overlay::Tone::Bad), std::pair(&tip.good, Overlay::Tone::Good)}) {
        for (const Cell cell : *cells) {
            overlay.marks.push_back({cell, tone});
        }
    }
    return overlay;
}

Overlay overlayOfLoss(const catalog::Review& review) {
    return overlayOf(tipOfLoss(review));
}

QString namesOfMarkedCells(const catalog::Review& review) {
    return wording::cellsOf(tipOfLoss(review));
}

} // namespace flagday::ui

#include "ui/play/hint_overlay.h"

#include "ui/board/view/thinking_painter.h"
#include "ui/wording/advice.h"
#include "ui/wording/phrases.h"

#include <QLabel>

namespace flagday::ui {
namespace {

catalog::Tip tipOfLoss(const catalog::Review& review) {
    if (!review.dug || !review.dug->fatal) {
        return {};
    }
    const sweeper::Hindsight& seen = review.dug->hindsight;
    catalog::Tip tip{.evidence = seen.best ? std::vector{seen.best->cell}
                                 : seen.hint.steps.empty()
                                     ? std::vector<Cell>()
                                     : numbersOf(seen.hint.steps.back().proof)};
    if (seen.hint.dig) {
        tip.good = {*seen.hint.dig};
    }
    if (review.dug->fatal->verdict == sweeper::DigVerdict::Blunder) {
        tip.bad = {review.dug->fatal->cell};
    }
    return tip;
}

} // namespace

Overlay overlayOf(const catalog::Tip& tip) {
    Overlay overlay{.path = tip.path, .groups = tip.groups, .chequered = tip.chequered};
    for (const auto& [cells, tone] :
         {std::pair(&tip.evidence, Overlay::Tone::Evidence),
          std::pair(&tip.maybeSafe, Overlay::Tone::MaybeSafe),
          std::pair(&tip.maybeMines, Overlay::Tone::MaybeMine),
          std::pair(&tip.bad, Overlay::Tone::Bad), std::pair(&tip.good, Overlay::Tone::Good)}) {
        for (const Cell cell : *cells) {
            overlay.marks.push_back({cell, tone});
        }
    }
    return overlay;
}

QString richWordsOf(const catalog::Tip& tip, Look look) {
    const auto chip = [look](int letter) {
        return QString("<b style='color:black;background-color:%1'>&nbsp;%2&nbsp;</b>")
            .arg(colourOfGroup(letter, look).name())
            .arg(letterOf(letter));
    };
    return tip.groups.empty() ? QString() : wording::describeRichly(tip.words, chip);
}

void showWords(QLabel& label, const QString& plain, const QString& rich) {
    // The old words must not be shown for a moment in the new format.
    if (const Qt::TextFormat format = rich.isEmpty() ? Qt::PlainText : Qt::RichText;
        format != label.textFormat()) {
        label.clear();
        label.setTextFormat(format);
    }
    label.setText(rich.isEmpty() ? plain : rich);
    label.setHidden(plain.isEmpty());
}

Overlay overlayOfLoss(const catalog::Review& review) {
    return overlayOf(tipOfLoss(review));
}

QString namesOfMarkedCells(const catalog::Review& review) {
    return wording::cellsOf(tipOfLoss(review));
}

} // namespace flagday::ui

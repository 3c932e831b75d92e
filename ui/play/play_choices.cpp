
#include "core/catalog/choices.h"
#include "ui/kit/control_tree.h"
#include "ui/play/play_page.h"

namespace flagday::ui {
namespace {

/// Puts each dig in a group of its own, so that it takes a second press and can be backed out of.
void askBeforeDigging(std::vector<Choice>& stops) {
    for (Choice& stop : stops) {
        askBeforeDigging(stop.children);
        if (stop.kind == Choice::Kind::Cell) {
            Choice dig = stop;
            dig.name = PlayPage::tr("Dig here").toStdString();
            stop.action.reset();
            stop.children = {std::move(dig)};
        }
    }
}

void nameFlip(std::vector<Choice>& stops) {
    for (Choice& stop : stops) {
        if (stop.action == Action(Act{Verb::Mark})) {
            stop.name = PlayPage::tr("Flip").toStdString();
        }
    }
}

} // namespace

bool PlayPage::offersFlagMode() const {
    return playing() && !halted_ && catalog::infoOf(match_->game()).hasFlags &&
           (flagging_ || context().preferences.get(setting::offerFlagMode));
}

std::vector<Choice> PlayPage::choices() {
    std::vector<Choice> extras = Page::choices();
    // The smiley would be the first stop, where a late press would throw the board away.
    std::erase_if(extras, [this](const Choice& choice) {
        return findControl(&header(), choice.controls.front()) != nullptr;
    });
    if (halted_ || !playing()) {
        return extras;
    }
    const Preferences& preferences = context().preferences;
    const bool digs = catalog::infoOf(match_->game()).hasFlags;
    if (offersFlagMode()) {
        extras.push_back(actionChoice(flagging_ ? tr("Stop flagging") : tr("Flag mode"),
                                      Command{command::flagMode}));
    }
    extras.push_back(actionChoice(tr("Menu"), Command{menuCommand}));
    std::vector<Choice> stops =
        catalog::boardChoices(match_->picture(),
                              {.nearbyFirst = preferences.get(setting::scanOrder) == 0,
                               .flagging = flagging_,
                               .skipProvenMines = preferences.get(setting::skipProvenMines)},
                              std::move(extras));
    nameFlip(stops);
    if (digs && !flagging_ && preferences.get(setting::confirmDig)) {
        askBeforeDigging(stops);
    }
    return stops;
}

} // namespace flagday::ui


#include "core/catalog/choices.h"
#include "ui/games/game_view.h"
#include "ui/kit/stage/control_tree.h"
#include "ui/play/live/play_page.h"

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

std::vector<Choice> PlayPage::stopsBesideCells() const {
    std::vector<Choice> stops;
    const auto add = [&](const QString& name, const char* id) {
        if (const CommandHandler* handler = handlerFor(id);
            handler != nullptr && handler->ready()) {
            stops.push_back(actionChoice(name, Command{id}, tray_->controlFor(id)));
        }
    };
    add(tray_->controlFor(command::hint)->accessibleName(), command::hint);
    add(tr("Undo"), command::undo);
    add(tr("Think"), command::think);
    if (session_->flagging() ||
        (context().preferences.get(setting::offerFlagMode) && !session_->pencilling())) {
        add(session_->flagging() ? tr("Stop flagging") : tr("Flag mode"), command::flagMode);
    }
    if (session_->pencilling()) {
        add(tr("Put the pencil down"), command::pencil);
        add(tr("Rub out"), command::rubOut);
    }
    stops.push_back(actionChoice(tr("Menu"), Command{menuCommand}));
    return stops;
}

std::vector<Choice> PlayPage::choices() {
    if (phase_ != Phase::Playing) {
        std::vector<Choice> stops = Page::choices();
        // This view has no button but the smiley.
        if (context().preferences.boardOnly()) {
            return stops;
        }
        // A late press on the smiley would throw the board away. While the game is paused, Resume
        // comes first.
        std::erase_if(stops, [this](const Choice& choice) {
            return findControl(&header(), choice.controls.front()) != nullptr ||
                   (phase_ == Phase::Paused &&
                    findControl(tray_, choice.controls.front()) != nullptr);
        });
        return stops;
    }
    const Preferences& preferences = context().preferences;
    std::vector<Choice> beside = stopsBesideCells();
    addScrollStop(beside);
    std::vector<Choice> stops = catalog::boardChoices(
        session_->picture(),
        {.nearbyFirst = preferences.get(setting::scanOrder) == 0,
         .flagging = session_->flagging(),
         .skipProvenMines = preferences.get(setting::skipProvenMines) && !session_->pencilling()},
        std::move(beside));
    nameFlip(stops);
    if (viewOf(session_->game()).hasVerb(command::flagMode) && !session_->flagging() &&
        !session_->pencilling() && preferences.get(setting::confirmDig)) {
        askBeforeDigging(stops);
    }
    return stops;
}

} // namespace flagday::ui

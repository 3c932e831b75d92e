#include "ui/pages/custom_size_prompt.h"

#include "ui/games/picked_deal.h"
#include "ui/wording/errors/deal_errors.h"

namespace flagday::ui {

CustomSizePrompt::CustomSizePrompt(const catalog::DealRequest& request,
                                   const std::function<void(const catalog::DealRequest&)>& chosen)
    : Prompt(tr("Custom size")), request_(request), note_(makeParagraph({}, TextStyle::Quiet)),
      play_(addAnswer(tr("Play"), [this, chosen] { chosen(request_); })) {
    setObjectName("customSize");
    const catalog::GameInfo& info = catalog::infoOf(request.game);
    focusOn(addNumber(tr("Width"), info.minSide, info.maxSide, request_.size.width));
    addNumber(tr("Height"), info.minSide, info.maxSide, request_.size.height);
    addNumber(tr("Mines"), 1, info.maxSide * info.maxSide, request_.mines);
    body()->addWidget(note_);
    addCancel();
    check();
}

Stepper* CustomSizePrompt::addNumber(const QString& name, int least, int most, int& value) {
    auto* stepper = new Stepper(name, least, most);
    stepper->setValue(value);
    connect(stepper, &Stepper::changed, this, [this, &value](int number) {
        value = number;
        check();
    });
    body()->addLayout(makeLabelled(name, stepper));
    return stepper;
}

void CustomSizePrompt::check() {
    const auto error = catalog::checkRequest(request_);
    play_->setEnabled(!error);
    note_->setText(error ? wording::describe(*error)
                         : tr("%1% of the tiles hide a mine. Expert has 21%.")
                               .arg(qRound(100.0 * request_.mines / request_.size.area())));
}

void askForCustomSize(Context& context, GameId game) {
    const auto deal = [&context, game](const catalog::DealRequest& request) {
        PickedDeal(context.preferences, game).setCustom(request.size, request.mines);
        context.navigator.deal(request);
    };
    context.stage.ask(new CustomSizePrompt(PickedDeal(context.preferences, game).request(), deal));
}

} // namespace flagday::ui

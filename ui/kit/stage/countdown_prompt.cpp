#include "ui/kit/stage/countdown_prompt.h"

namespace flagday::ui {

CountdownPrompt::CountdownPrompt(Time& time, const QString& title, const QString& text,
                                 Millis length, Wording wording)
    : Prompt(title, text), time_(time), began_(time.now()), ends_(began_ + length),
      wording_(std::move(wording)), countdown_(makeParagraph({}, TextStyle::Warning)) {
    body()->addWidget(countdown_);
    connect(this, &Surface::closeRequested, this, [this] { nextSecond_.cancel(); });
    countDown();
    setAccessibleDescription((text + ' ' + countdown_->text()).trimmed());
}

void CountdownPrompt::lengthenTo(Millis length) {
    if (began_ + length > ends_) {
        ends_ = began_ + length;
        countDown();
    }
}

void CountdownPrompt::countDown() {
    const auto left = std::chrono::ceil<std::chrono::seconds>(ends_ - time_.now());
    if (left.count() > 0) {
        countdown_->setText(wording_(static_cast<int>(left.count())));
        nextSecond_.setFor(ends_ - left + std::chrono::seconds(1));
    } else {
        emit closeRequested();
        emit ranOut();
    }
}

} // namespace flagday::ui

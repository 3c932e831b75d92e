#include "ui/access/reaction_test.h"

#include "core/input/tremor.h"
#include "ui/access/highlight.h"

namespace flagday::ui {
namespace {

constexpr std::size_t reactionsTimed = 5;
// The wait varies, so that it cannot be counted.
constexpr int shortestWaitMs = 2000;
constexpr int longestWaitMs = 4000;
static_assert(Millis(shortestWaitMs) > longestBounce);

QString lampStyle(const QColor& glass, const QColor& ink) {
    return QString("background: %1; color: %2; border-radius: 12px").arg(glass.name(), ink.name());
}

} // namespace

ReactionTest::ReactionTest(OneSwitch& oneSwitch)
    : ListeningPrompt(oneSwitch.context().time, tr("Find your pace"),
                      tr("Press the switch each time the panel lights up. To leave, do not "
                         "press for a while.")),
      oneSwitch_(oneSwitch), lamp_(makeLabel({}, TextStyle::Title)),
      progress_(makeLabel({}, TextStyle::Quiet)), lightsUp_(oneSwitch.context().time, [this] {
          reactions_.size() < reactionsTimed ? light() : finish();
      }) {
    setObjectName("reactionTest");
    lamp_->setAlignment(Qt::AlignCenter);
    lamp_->setMinimumHeight(ems(7));
    progress_->setAlignment(Qt::AlignCenter);
    body()->addWidget(lamp_);
    body()->addWidget(progress_);
    darken(tr("Wait…"));
}

void ReactionTest::hear(const QString& /*input*/) {
    const Millis now = oneSwitch_.context().time.now();
    if (litAt_) {
        reactions_.push_back(now - *litAt_);
        pressedAt_ = now;
        darken(tr("Good. Wait…"));
    } else if (pressedAt_ && now - *pressedAt_ <= longestBounce) {
        bounces_.push_back(now - *pressedAt_);
    } else if (reactions_.size() < reactionsTimed) {
        darken(tr("Not yet…"));
    }
}

void ReactionTest::darken(const QString& words) {
    litAt_.reset();
    lamp_->setText(words);
    lamp_->setStyleSheet(lampStyle(palette().base().color(), palette().placeholderText().color()));
    progress_->setText(tr("Press %1 of %2")
                           .arg(std::min(reactions_.size() + 1, reactionsTimed))
                           .arg(reactionsTimed));
    lightsUp_.setIn(Millis(oneSwitch_.context().seeds.between(shortestWaitMs, longestWaitMs)));
    waitAfresh();
}

void ReactionTest::light() {
    Context& context = oneSwitch_.context();
    litAt_ = context.time.now();
    lamp_->setText(tr("Now!"));
    lamp_->setStyleSheet(lampStyle(highlightColour(context.preferences), Qt::black));
    emit context.events.announced(lamp_->text());
    oneSwitch_.tone(ScanEvent::Kind::Wrap);
    waitAfresh();
}

void ReactionTest::finish() {
    SwitchSetup setup = oneSwitch_.setup();
    setup.scan.stepTime = *suggestStepTime(reactions_);
    setup.scan.ignoreTime = suggestIgnoreTime(bounces_).value_or(setup.scan.ignoreTime);
    emit closeRequested();
    proposeSetup(oneSwitch_, setup);
}

} // namespace flagday::ui

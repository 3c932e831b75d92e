#include "ui/access/speech/narrator.h"

#include "ui/access/stop_names.h"
#include "ui/access/switch_setup.h"
#include "ui/kit/stage/control_tree.h"
#include "ui/wording/cells.h"
#include "ui/wording/language.h"

namespace flagday::ui {

Narrator::Narrator(Context& context, ScanDriver& driver, Voice& voice)
    : preferences_(context.preferences), stage_(context.stage), scanner_(driver.scanner()),
      voice_(voice) {
    connect(&driver, &ScanDriver::cued, this, &Narrator::onCue);
    connect(&stage_, &Stage::surfaceChanged, this, &Narrator::introduceSurface);
    connect(&stage_, &Stage::notified, this, &Narrator::addNews);
    connect(&context.events, &PageEvents::announced, this, &Narrator::addNews);
    connect(&context.events, &PageEvents::happened, this, &Narrator::reportMove);
    connect(&voice, &Voice::speakingChanged, this, [this, &driver](bool speaking) {
        driver.setSpeaking(speaking ? patience_ : Millis(0));
    });
    connect(&voice, &Voice::failed, this, [this] {
        stage_.notify(tr("This computer has no speech engine that works, so the scan is silent."));
    });
    speakSoon();
}

Narrator::~Narrator() {
    voice_.say({}, {});
}

void Narrator::onCue(ScanEvent::Kind kind) {
    if (kind == ScanEvent::Kind::Rest) {
        news_ << tr("Resting");
    } else if (kind == ScanEvent::Kind::Wait) {
        news_ << tr("Waiting");
    }
    speakSoon();
}

void Narrator::introduceSurface() {
    addNews(stage_.surface()->windowTitle());
    addNews(stage_.surface()->accessibleDescription());
}

/// Not in a replay, whose moves would hold the scan up until it ended.
void Narrator::reportMove(GameId /*game*/, Event event) {
    if (stage_.page()->subject().live) {
        const Picture& picture = stage_.page()->boardPanel()->picture();
        const QString report = wording::eventReport(picture, event);
        addNews(report.isEmpty() ? wording::cellName(picture, picture.cursor) : report);
    }
}

/// The scan stays on an arrow, whose name says nothing of what it has done.
void Narrator::reportValue() {
    if (stepper_ && stepper_->text() != stepperValue_) {
        news_.prepend(stepper_->text());
    }
    const Choice* lit = scanner_.lit();
    const QWidget* arrow = lit != nullptr && lit->controls.size() == 1
                               ? findControl(&stage_, lit->controls.front())
                               : nullptr;
    stepper_ = arrow != nullptr ? qobject_cast<Stepper*>(arrow->parentWidget()) : nullptr;
    stepperValue_ = stepper_ ? stepper_->text() : QString();
}

void Narrator::addNews(const QString& text) {
    if (!text.isEmpty() && !news_.contains(text)) {
        news_ << text;
        speakSoon();
    }
}

/// One press can bring several pieces of news, and each would cut the one before it short.
void Narrator::speakSoon() {
    if (!std::exchange(due_, true)) {
        QMetaObject::invokeMethod(this, &Narrator::speak, Qt::QueuedConnection);
    }
}

void Narrator::speak() {
    due_ = false;
    reportValue();
    QStringList lines = std::exchange(news_, {});
    if (const Choice* lit = scanner_.lit()) {
        lines << stopName(stage_, *lit);
        const BoardPanel* board = boardOn(stage_);
        if (board != nullptr && lit->cells.size() == 1 && stage_.page()->subject().live &&
            preferences_.get(setting::speakNumbers)) {
            lines << wording::numbersRound(board->picture(), lit->cells.front());
        }
    }
    lines.removeAll(QString());
    const QString text = lines.join(".\n");
    patience_ = Millis(15'000 + 150 * text.size());
    const bool elsewhere = scanner_.resting() && !stage_.isActiveWindow();
    const NumberSetting& rate = setting::speechRate;
    voice_.say(elsewhere ? QString() : text,
               {wording::Language::spoken(), 2. * preferences_.get(rate) / rate.most - 1});
}

} // namespace flagday::ui

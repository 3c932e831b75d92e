#include "ui/access/narrator.h"

#include "ui/access/stop_names.h"
#include "ui/wording/cells.h"

namespace flagday::ui {

Narrator::Narrator(Context& context, ScanDriver& driver, Voice& voice)
    : stage_(context.stage), scanner_(driver.scanner()), voice_(voice) {
    connect(&driver, &ScanDriver::cued, this, &Narrator::onCue);
    connect(&stage_, &Stage::surfaceChanged, this, &Narrator::introduceSurface);
    connect(&stage_, &Stage::notified, this, &Narrator::addNews);
    connect(&context.events, &PageEvents::announced, this, &Narrator::addNews);
    connect(&context.events, &PageEvents::happened, this, &Narrator::reportMove);
    connect(&voice, &Voice::speakingChanged, this,
            [&driver](bool speaking) { driver.setSpeaking(speaking); });
    connect(&voice, &Voice::failed, this, [this] {
        stage_.notify(tr("This computer has no speech engine that works, so the scan is silent."));
    });
    speakSoon();
}

Narrator::~Narrator() {
    voice_.say({});
}

void Narrator::onCue(ScanEvent::Kind kind) {
    if (kind == ScanEvent::Kind::Rest) {
        news_ << tr("Resting");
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
        const Picture& picture = stage_.page()->findChild<BoardPanel*>()->picture();
        const QString report = wording::eventReport(picture, event);
        addNews(report.isEmpty() ? wording::cellName(picture, picture.cursor) : report);
    }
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
    QStringList lines = std::exchange(news_, {});
    if (const Choice* lit = scanner_.lit()) {
        lines << stopName(stage_, *lit);
    }
    const bool elsewhere = scanner_.resting() && !stage_.isActiveWindow();
    voice_.say(elsewhere ? QString() : lines.join(".\n"));
}

} // namespace flagday::ui

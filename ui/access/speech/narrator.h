#pragma once

#include "ui/access/scan_driver.h"
#include "ui/access/speech/voice.h"
#include "ui/kit/context.h"
#include "ui/kit/controls/stepper.h"

namespace flagday::ui {

/// Speaks the scan: any news first, such as a result or a prompt's question, then the lit stop.
/// It holds the scan up while it speaks.
class Narrator : public QObject {
    Q_OBJECT

public:
    Narrator(Context& context, ScanDriver& driver, Voice& voice);
    ~Narrator() override;

private:
    void onCue(ScanEvent::Kind kind);
    void introduceSurface();
    void reportMove(GameId game, Event event);
    void reportValue();
    void addNews(const QString& text);
    void speakSoon();
    void speak();

    Preferences& preferences_;
    Stage& stage_;
    const Scanner& scanner_;
    Voice& voice_;
    QStringList news_;
    QPointer<Stepper> stepper_;
    QString stepperValue_;
    /// This is how long to wait for the last words to end. An engine that never reports that must
    /// not strand the player.
    Millis patience_{};
    bool due_ = false;
};

} // namespace flagday::ui

#pragma once

#include <QObject>

#include <memory>

namespace flagday::ui {

/// Says things aloud. Tests put one of their own in the system's place.
class Voice : public QObject {
    Q_OBJECT

public:
    /// Cuts short whatever was being said. An empty text does only that.
    virtual void say(const QString& text) = 0;

signals:
    void speakingChanged(bool speaking);
    /// This computer has no speech that works.
    void failed();
};

/// Qt TextToSpeech, on a thread of its own: starting an engine can block for seconds.
std::unique_ptr<Voice> makeSystemVoice();

} // namespace flagday::ui

#include "ui/access/speech/voice_engine.h"

#ifdef FLAGDAY_QT_SPEECH

#include <QDeadlineTimer>
#include <QTextToSpeech>

namespace flagday::ui {
namespace {

class QtVoice final : public Voice {
public:
    void say(const QString& text, const Accent& accent) override {
        if (text.isEmpty()) {
            if (working()) {
                engine_->stop();
            }
            return;
        }
        // An engine never recovers from a restart of the service, of which it learns by speaking.
        for (int attempt = 0; attempt < 2 && (working() || restart()); ++attempt) {
            if (std::exchange(accent_, accent) != accent) {
                putOn(accent);
            }
            engine_->say(text);
            if (working()) {
                failing_ = false;
                return;
            }
        }
        if (!std::exchange(failing_, true)) {
            emit failed();
        }
    }

private:
    bool working() const { return engine_ && engine_->state() != QTextToSpeech::Error; }

    bool restart() {
        if (!nextStart_.hasExpired()) {
            return false;
        }
        accent_.reset();
        engine_.reset();
        engine_ = std::make_unique<QTextToSpeech>();
        connect(engine_.get(), &QTextToSpeech::stateChanged, this,
                [this](QTextToSpeech::State state) {
                    emit speakingChanged(state == QTextToSpeech::Speaking);
                });
        nextStart_.setRemainingTime(std::chrono::seconds(3));
        return working();
    }

    void putOn(const Accent& accent) {
        const QList<QLocale> spoken = engine_->availableLocales();
        const auto kin = std::ranges::find(spoken, accent.language.language(), &QLocale::language);
        if (kin != spoken.end()) {
            const QLocale usual(accent.language.language());
            engine_->setLocale(spoken.contains(accent.language) ? accent.language
                               : spoken.contains(usual)         ? usual
                                                                : *kin);
            // Dialects and novelty voices add words to the name of the plain one.
            if (const QList<QVoice> voices = engine_->availableVoices(); !voices.isEmpty()) {
                engine_->setVoice(std::ranges::min(
                    voices, {}, [](const QVoice& voice) { return voice.name().size(); }));
            }
        }
        engine_->setRate(accent.rate);
    }

    std::unique_ptr<QTextToSpeech> engine_;
    std::optional<Accent> accent_;
    QDeadlineTimer nextStart_;
    bool failing_ = false;
};

} // namespace

Voice* newVoiceEngine() {
    return new QtVoice;
}

} // namespace flagday::ui

#endif

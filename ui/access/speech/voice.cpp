#include "ui/access/speech/voice.h"

#include "ui/access/speech/voice_engine.h"
#include "ui/kit/jobs/worker.h"

namespace flagday::ui {
namespace {

class SystemVoice final : public Voice {
public:
    explicit SystemVoice(Voice* engine) : engine_(engine) {
        connect(engine, &Voice::speakingChanged, this, &Voice::speakingChanged);
        connect(engine, &Voice::failed, this, &Voice::failed);
    }

    void say(const QString& text, const Accent& accent) override {
        engine_.post([text, accent, turn = ++*latestTurn_, latest = latestTurn_](Voice& voice) {
            // What piled up while the engine was starting is no longer lit.
            if (turn == *latest) {
                voice.say(text, accent);
            }
        });
    }

private:
    Worker<Voice> engine_;
    std::shared_ptr<std::atomic<int>> latestTurn_ = std::make_shared<std::atomic<int>>(0);
};

} // namespace

#if defined(FLAGDAY_QT_SPEECH) || defined(FLAGDAY_WINDOWS_SPEECH)

bool hasSystemVoice() {
    return true;
}

std::unique_ptr<Voice> makeSystemVoice() {
    return std::make_unique<SystemVoice>(newVoiceEngine());
}

#else

bool hasSystemVoice() {
    return false;
}

std::unique_ptr<Voice> makeSystemVoice() {
    return nullptr;
}

#endif

} // namespace flagday::ui

#include "ui/access/voice.h"

#include "ui/kit/worker.h"

#include <QTextToSpeech>

namespace flagday::ui {
namespace {

/// Any of its calls may block.
class EngineVoice final : public Voice {
public:
    void start() {
        engine_ = new QTextToSpeech(this);
        const auto report = [this](QTextToSpeech::State state) {
            emit speakingChanged(state == QTextToSpeech::Speaking);
            if (state == QTextToSpeech::Error) {
                emit failed();
            }
        };
        connect(engine_, &QTextToSpeech::stateChanged, this, report);
        report(engine_->state());
    }

    void say(const QString& text) override {
        if (engine_->state() != QTextToSpeech::Error) {
            text.isEmpty() ? engine_->stop() : engine_->say(text);
        }
    }

private:
    QTextToSpeech* engine_ = nullptr;
};

class SystemVoice final : public Voice {
public:
    explicit SystemVoice(EngineVoice* engine) : engine_(engine) {
        connect(engine, &Voice::speakingChanged, this, &Voice::speakingChanged);
        connect(engine, &Voice::failed, this, &Voice::failed);
        engine_.post([](EngineVoice& voice) { voice.start(); });
    }

    void say(const QString& text) override {
        engine_.post([text, turn = ++*latestTurn_, latest = latestTurn_](Voice& voice) {
            // What piled up while the engine was starting is no longer lit.
            if (turn == *latest) {
                voice.say(text);
            }
        });
    }

private:
    Worker<EngineVoice> engine_;
    std::shared_ptr<std::atomic<int>> latestTurn_ = std::make_shared<std::atomic<int>>(0);
};

} // namespace

std::unique_ptr<Voice> makeSystemVoice() {
    return std::make_unique<SystemVoice>(new EngineVoice);
}

} // namespace flagday::ui

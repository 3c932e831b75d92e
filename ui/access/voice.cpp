#include "ui/access/voice.h"

#include <QTextToSpeech>
#include <QThread>

namespace flagday::ui {
namespace {

class SystemVoice final : public Voice {
public:
    SystemVoice() : worker_(new QObject) {
        worker_->moveToThread(&thread_);
        connect(&thread_, &QThread::finished, worker_, &QObject::deleteLater);
        QMetaObject::invokeMethod(worker_, [this] { startEngine(); });
        thread_.start();
    }

    ~SystemVoice() override {
        thread_.quit();
        thread_.wait();
    }

    void say(const QString& text) override {
        QMetaObject::invokeMethod(worker_, [this, text, turn = ++latestTurn_] {
            // What piled up while the engine was starting is no longer lit.
            if (turn != latestTurn_ || engine_->state() == QTextToSpeech::Error) {
                return;
            }
            if (text.isEmpty()) {
                engine_->stop();
            } else {
                engine_->say(text);
            }
        });
    }

private:
    void startEngine() {
        engine_ = new QTextToSpeech(worker_);
        const auto report = [this](QTextToSpeech::State state) {
            emit speakingChanged(state == QTextToSpeech::Speaking);
            if (state == QTextToSpeech::Error) {
                emit failed();
            }
        };
        connect(engine_, &QTextToSpeech::stateChanged, this, report);
        QMetaObject::invokeMethod(this, [report, state = engine_->state()] { report(state); });
    }

    QThread thread_;
    /// These two live on the thread.
    QObject* worker_;
    QTextToSpeech* engine_ = nullptr;
    std::atomic<int> latestTurn_ = 0;
};

} // namespace

std::unique_ptr<Voice> makeSystemVoice() {
    return std::make_unique<SystemVoice>();
}

} // namespace flagday::ui

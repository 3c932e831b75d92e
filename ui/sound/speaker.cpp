#include "ui/sound/speaker.h"

#include "ui/kit/jobs/worker.h"

#include <QCoreApplication>

#include <algorithm>
#include <chrono>

namespace flagday::ui {
namespace {

/// With no audio output the program ends at once, and it is not worth starting for every sound.
constexpr std::chrono::seconds betweenStarts{2};

} // namespace

void Speaker::post(std::function<void(Speaker&)> task) {
    static std::optional<Worker<Speaker>> worker;
    if (!worker) {
        worker.emplace(new Speaker);
        qAddPostRoutine([] { worker.reset(); });
    }
    worker->post(std::move(task));
}

Speaker::Speaker() {
    program_.setProgram(QCoreApplication::applicationDirPath() + "/flagday-speaker");
    program_.setStandardOutputFile(QProcess::nullDevice());
    program_.setStandardErrorFile(QProcess::nullDevice());
}

Speaker::~Speaker() {
    program_.kill();
    program_.waitForFinished();
}

void Speaker::send(const audio::Message& message) {
    if (program_.state() == QProcess::NotRunning && nextStart_.hasExpired() &&
        std::ranges::any_of(message.samples, std::identity())) {
        nextStart_.setRemainingTime(betweenStarts);
        program_.start(QIODevice::WriteOnly);
    }
    if (program_.state() != QProcess::NotRunning) {
        program_.write(QByteArray::fromStdString(audio::encode(message)));
    }
}

} // namespace flagday::ui

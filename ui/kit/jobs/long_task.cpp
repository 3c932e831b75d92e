#include "ui/kit/jobs/long_task.h"

namespace flagday::ui {

namespace {

constexpr Millis unnoticedWait{200};
constexpr Millis progressInterval{50};

} // namespace

LongTask::LongTask(Context& context, QString title)
    : QObject(&context.stage), stage_(context.stage), title_(std::move(title)), job_(context.jobs),
      nextShowing_(context.time, [this] { showProgress(); }) {
    nextShowing_.setIn(unnoticedWait);
}

void LongTask::showProgress() {
    if (bar_ == nullptr) {
        prompt_ = new Prompt(title_);
        prompt_->setObjectName("progress");
        bar_ = makeProgressBar();
        prompt_->body()->addWidget(bar_);
        styled(prompt_->addCancel(), "");
        connect(prompt_, &Prompt::closeRequested, this, &LongTask::cancel);
        // Any command sweeps prompts away. A widget says so before its QPointers are cleared.
        connect(prompt_, &QObject::destroyed, this, [this] {
            prompt_.clear();
            cancel();
        });
        stage_.ask(prompt_);
    }
    const auto [from, to] = span_;
    bar_->setValue(qRound(from * bar_->maximum() + (to - from) * job_.progress()));
    nextShowing_.setIn(progressInterval);
}

void LongTask::cancel() {
    job_.cancel();
    end();
    emit cancelled();
}

void LongTask::end() {
    nextShowing_.cancel();
    if (prompt_) {
        prompt_->disconnect(this);
        emit prompt_->closeRequested();
    }
    deleteLater();
}

} // namespace flagday::ui

#include "ui/shell/saving_guard.h"

#include "ui/wording/store_problems.h"

#include <QDir>

namespace flagday::ui {

namespace {

constexpr Millis retryInterval{1000};

} // namespace

SavingGuard::SavingGuard(Context& context)
    : context_(context), database_(context.store.database),
      nextCheck_(context.time, [this] { check(); }) {
    database_.watch([this] { nextCheck_.setIn({}); });
    nextCheck_.setIn({});
    connect(&context.preferences, &Preferences::saveFailed, this, [this](const QString& path) {
        say(tr("Settings"), tr("%1 cannot be written to. Your settings hold until you quit.")
                                .arg(QDir::toNativeSeparators(path)));
    });
}

SavingGuard::~SavingGuard() {
    database_.watch([] {});
}

bool SavingGuard::mayQuit(const std::function<void()>& quit) {
    using enum storage::Problem::Code;
    context_.preferences.save();
    database_.catchUp();
    const auto cause = database_.delay();
    // The player was told of these when they began, and no waiting will end them.
    if (!cause || cause == Newer || cause == ReadOnly || cause == Damaged || quittingAnyway_) {
        return true;
    }
    // Closing the window again must not pile up questions.
    context_.stage.goHome();
    auto* prompt = new Prompt(tr("Your latest play is not saved"),
                              wording::describe(storage::Problem{*cause, database_.path()}));
    prompt->setObjectName("unsavedPlay");
    prompt->addAnswer(tr("Try again"), quit);
    prompt->addAnswer(tr("Quit and lose it"), [this, quit] {
        quittingAnyway_ = true;
        quit();
    });
    prompt->addCancel();
    context_.stage.ask(prompt);
    return false;
}

void SavingGuard::check() {
    const bool caughtUp = database_.catchUp();
    while (const auto problem = database_.takeProblem()) {
        say(tr("Scores and saved games"), wording::describe(*problem),
            problem->code == storage::Problem::Code::SetAside);
    }
    if (!caughtUp) {
        nextCheck_.setIn(retryInterval);
    } else if (behind_) {
        context_.stage.notify(tr("Saving works again, and nothing was lost."));
    }
    behind_ = !caughtUp;
}

void SavingGuard::say(const QString& title, const QString& text, bool urgent) {
    // In a game, a prompt would stop play, which must go on.
    if (context_.stage.atHome() || urgent) {
        context_.stage.tell(title, text);
    } else {
        context_.stage.notify(text);
    }
}

} // namespace flagday::ui

#include "ui/shell/saving_guard.h"

#include "ui/wording/errors/store_problems.h"

#include <QDir>

namespace flagday::ui {

namespace {

constexpr Millis retryInterval{1000};
constexpr Millis backupDelay{5000};
constexpr Millis backupInterval = std::chrono::minutes(15);

} // namespace

SavingGuard::SavingGuard(Context& context)
    : context_(context), database_(context.store.database),
      nextCheck_(context.time, [this] { check(); }),
      nextBackup_(context.time, [this] { backUp(); }) {
    nextBackup_.setIn(backupDelay);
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
    database_.backUp();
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

void SavingGuard::backUp() {
    // A large database takes a moment, which must not come out of a game against the clock.
    if (context_.stage.page()->subject().live) {
        nextBackup_.setIn(backupDelay);
        return;
    }
    nextBackup_.setIn(backupInterval);
    const auto error = database_.backUp();
    if (error && error->code == storage::BackupError::Code::DamagedDatabase) {
        database_.checkForDamage();
    } else if (!std::exchange(backupsFailing_, error.has_value()) && error) {
        context_.stage.notify(tr("No automatic backup could be made.") + ' ' +
                              wording::describe(*error));
    }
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

#include "ui/play/live/practice.h"

#include "core/storage/scores/exercises.h"
#include "ui/board/tray.h"
#include "ui/kit/controls/widgets.h"
#include "ui/play/live/play_page.h"
#include "ui/wording/reviews.h"

#include <QPushButton>

namespace flagday::ui {
namespace {

/// Judges the moves of one exercise. It belongs to the page that shows it.
class Practice final : public QObject {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::Practice)

public:
    /// False if no exercise can be made of the mistake.
    static bool open(Context& context, const storage::StoredMistake& mistake, int tries = 0) {
        constexpr int turns = 21;
        auto exercise =
            catalog::exerciseOf(mistake.record, static_cast<int>(mistake.id % turns) +
                                                    (mistake.solvedBefore ? 1 : 0) + tries);
        if (!exercise) {
            return false;
        }
        exercise->record.puzzle.title =
            tr("Practice: %1").arg(wording::nameOf(exercise->pattern)).toStdString();
        const Lesson task{.steps = {{taskOf(*exercise), {.evidence = exercise->numbers}}},
                          .asked = exercise->question.asked};
        auto* page = new PlayPage(
            context,
            GameSession::restore(context, storage::RoundId::createUuid(), exercise->record), task);
        new Practice(context, *page, mistake, *exercise, tries);
        context.stage.open(page);
        return true;
    }

private:
    Practice(Context& context, PlayPage& page, storage::StoredMistake mistake,
             catalog::Exercise exercise, int tries)
        : QObject(&page), context_(context), page_(page), mistake_(std::move(mistake)),
          exercise_(std::move(exercise)), tries_(tries) {
        // The session has the rest of the move to tell of first.
        connect(&page.session(), &GameSession::moved, this, [this](Move move, Event event) {
            QMetaObject::invokeMethod(
                this, [this, move, event] { follow(move, event); }, Qt::QueuedConnection);
        });
        disconnect(&page.session(), &GameSession::ended, &page, nullptr);
        page.offer(command::restart, {[this] { tryAgain(); }});
        page.offer(giveUpCommand, {[&page] { emit page.closeRequested(); }});
    }

    static QString taskOf(const catalog::Exercise& exercise) {
        const QString task = exercise.wanted == MoveKind::Dig
                                 ? tr("You lost a game here. Dig one tile that must be safe.")
                                 : tr("You lost a game here. Flag one tile that must be a mine.");
        const QString numbers = exercise.numbers.empty()
                                    ? QString()
                                    : tr("The ringed number(s) show(s) which.", nullptr,
                                         static_cast<int>(exercise.numbers.size()));
        return QStringList{task, numbers,
                           exercise.pattern == sweeper::Pattern::MineCount
                               ? tr("Count the mines that are left.")
                               : QString()}
            .join(' ')
            .simplified();
    }

    void follow(Move move, Event event) {
        using enum catalog::Exercise::Answer;
        const auto answer =
            judged_ ? NotYet : exercise_.judge(move, event, page_.session().picture());
        if (answer == Elsewhere) {
            page_.session().play({MoveKind::Undo});
            context_.stage.notify(
                tr("That tile is safe, but it is not the one that the question asks for."));
        } else if (answer != NotYet) {
            end(answer == Right);
        }
    }

    void end(bool right) {
        judged_ = true;
        const bool counts = right && page_.session().round().hints() == 0;
        storage::Exercises& exercises = context_.store.exercises;
        if (counts) {
            exercises.noteSolved(mistake_.id, context_.time.today());
        }
        auto* tray = new Tray;
        tray->setObjectName("practised");
        tray->words()->addWidget(makeCentred(
            !right                  ? tr("Not this time. The numbers did not prove that.")
            : !counts               ? tr("Right. It counts once you find it without a hint.")
            : mistake_.solvedBefore ? tr("Right again. You have mastered this one.")
                                    : tr("Right! It comes back once more, on another day."),
            TextStyle::Large));
        const auto addWhy = [&] {
            tray->add(makeButton(tr("Show why"), [this] {
                context_.navigator.explain(page_.windowTitle(), {exercise_.question});
            }));
        };
        if (!counts) {
            addWhy();
            tray->add(makeButton(tr("Try again"), [this] { tryAgain(); }));
        }
        if (exercises.countDue(context_.time.today()) > (counts ? 0 : 1)) {
            tray->add(
                makeButton(tr("Next mistake"), [this] { startPractice(context_, mistake_.id); }));
        }
        tray->add(makeButton(tr("Done"), [this] { context_.stage.back(); }));
        if (counts) {
            addWhy();
        }
        styled(tray->findChild<QPushButton*>(), "primary");
        page_.endWith(tray);
    }

    void tryAgain() { open(context_, storage::StoredMistake(mistake_), tries_ + 1); }

    Context& context_;
    PlayPage& page_;
    storage::StoredMistake mistake_;
    catalog::Exercise exercise_;
    int tries_;
    bool judged_ = false;
};

} // namespace

void startPractice(Context& context, qint64 last) {
    const auto mistake = context.store.exercises.nextDue(context.time.today(), last);
    if (!mistake) {
        context.stage.notify(Practice::tr("Nothing to practise today. A race of Sweeper that is "
                                          "lost by a mistake comes back here."));
    } else if (!Practice::open(context, *mistake)) {
        context.store.exercises.drop(mistake->id);
        context.stage.notify(Practice::tr("That mistake can no longer be shown."));
    }
}

} // namespace flagday::ui

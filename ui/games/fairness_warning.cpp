#include "ui/games/fairness_warning.h"

#include "core/catalog/verdict.h"
#include "ui/kit/context.h"
#include "ui/kit/jobs/long_task.h"
#include "ui/wording/games.h"

namespace flagday::ui {
namespace {

struct FairnessWarning {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::FairnessWarning)
};

/// Empty for a fair board.
QString flawOf(catalog::Finding finding) {
    using enum catalog::Finding;
    switch (finding) {
    case Invalid:
    case Impossible: return FairnessWarning::tr("It cannot be won.");
    case Spoilable: return FairnessWarning::tr("An unlucky flip can make it impossible to win.");
    case NeedsGuess: return FairnessWarning::tr("It needs a guess.");
    case NeedsStart: return FairnessWarning::tr("It has no start, so the first dig is a guess.");
    case OverBudget:
        return FairnessWarning::tr("It is too tangled to check, and may need a guess.");
    case Winnable:
    case NoGuess: break;
    }
    return {};
}

/// A line for each board that is not fair. Among several, each has its number and title.
QStringList flawsOf(const std::vector<catalog::Puzzle>& puzzles, const TaskControl& control) {
    QStringList lines;
    Budget progress(std::ssize(puzzles), control);
    for (std::size_t place = 0; place < puzzles.size() && progress.spend(1); ++place) {
        const QString flaw = flawOf(catalog::findingOn(puzzles[place].board, {control.stop}));
        const QString name = wording::numberedTitle(static_cast<int>(place) + 1,
                                                    QString::fromStdString(puzzles[place].title));
        if (!flaw.isEmpty()) {
            lines << (puzzles.size() == 1
                          ? flaw
                          : FairnessWarning::tr("%1: %2").arg(name.trimmed(), flaw));
        }
    }
    return lines;
}

} // namespace

void sendIfFair(Context& context, const PuzzleReader& read, const std::function<void()>& send) {
    const auto decide = [&context, send](const QStringList& flaws) {
        if (flaws.isEmpty()) {
            send();
            return;
        }
        constexpr int mostLines = 8;
        QStringList lines = flaws.mid(0, mostLines);
        if (const int more = static_cast<int>(flaws.size()) - mostLines; more > 0) {
            lines << FairnessWarning::tr("And %Ln more.", nullptr, more);
        }
        auto* prompt =
            new Prompt(FairnessWarning::tr("This may not be fair to your players"),
                       lines.join('\n') + "\n\n" +
                           FairnessWarning::tr("“Make it fair” in the editor mends a board."),
                       34);
        prompt->setObjectName("unfair");
        prompt->addAnswer(FairnessWarning::tr("Send anyway"), send);
        prompt->addCancel();
        context.stage.ask(prompt);
    };
    (new LongTask(context, FairnessWarning::tr("Checking the boards")))
        ->run([read](const TaskControl& control) { return flawsOf(read(control), control); },
              decide);
}

} // namespace flagday::ui

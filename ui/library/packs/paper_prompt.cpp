#include "ui/library/packs/paper_prompt.h"

#include "core/formats/labels.h"
#include "core/storage/scores/scoring.h"
#include "ui/kit/controls/paged_list.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/kit/controls/stepper.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/files/background_saving.h"
#include "ui/kit/jobs/long_task.h"
#include "ui/kit/stage/prompt.h"
#include "ui/kit/stage/stage.h"
#include "ui/library/packs/sweeper_sheet.h"
#include "ui/library/shelf.h"
#include "ui/wording/verdicts.h"

#include <memory>

namespace flagday::ui {
namespace {

using SharedPaper = std::shared_ptr<const PaperPack>;

class PaperPrompt final : public Prompt {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::PaperPrompt)

public:
    PaperPrompt(Context& context, const SharedPaper& pack) : Prompt(tr("On paper"), {}, 52) {
        setObjectName("paper");
        QVBoxLayout* facts = makeColumn(
            {makeParagraph(
                tr("Paper shows no new number when a tile is dug, so a puzzle is printed with as "
                   "many more as it needs to have one answer. That can change its grade."),
                TextStyle::Quiet)},
            .4);
        addGrades(facts, pack);
        if (const auto count = static_cast<int>(pack->leftOut.size()); count > 0) {
            constexpr int mostNamed = 4;
            const QString names =
                pack->leftOut.mid(0, mostNamed).join(", ") + (count > mostNamed ? "…" : "");
            facts->addWidget(
                makeParagraph(tr("%n board(s) cannot be printed: %1", nullptr, count).arg(names) +
                                  '\n' + limits(),
                              TextStyle::Warning));
        }
        facts->addStretch();
        QHBoxLayout* row = makeRow({});
        row->setSpacing(ems(1));
        row->addLayout(makePreview(pack), 2);
        row->addLayout(facts, 3);
        body()->addLayout(row);
        addAnswer(tr("Save the puzzles"),
                  [&context, pack] { save(context, pack, SheetKind::Puzzles); });
        addAnswer(tr("Save the answers…"), [&context, pack] { askToSaveAnswers(context, pack); });
        addCancel();
    }

    static QString limits() {
        return tr("A sheet holds up to %1 Sweeper boards of up to %2 tiles a side that have clues "
                  "or a start.")
            .arg(mostBoardsOnSheet)
            .arg(longestSideOnSheet);
    }

private:
    static QLayout* makePreview(const SharedPaper& pack) {
        auto* view = new PixelView({15, 21}, {});
        view->setAccessibleName(tr("Preview"));
        const int pages = countSheetPages(*pack);
        auto* pager = new Stepper(tr("Page"), 1, pages, [pages](int page) {
            return tr("Page %1 of %2").arg(page).arg(pages);
        });
        const auto turnTo = [view, pack](int page) {
            view->setPainter(
                [pack, page](QSize room) { return previewSheet(*pack, page - 1, room); });
        };
        turnTo(1);
        connect(pager, &Stepper::changed, view, turnTo);
        pager->setEnabled(pages > 1);
        return makeColumn({view, pager}, .3);
    }

    static QWidget* makeGradeRow(const PaperPuzzle& puzzle) {
        const auto describe = [](std::optional<sweeper::Grade> grade, int numbers) {
            return tr("%1, %n number(s)", nullptr, numbers)
                .arg(grade ? wording::nameOf(*grade) : tr("no grade"));
        };
        const QString grades = tr("On paper: %1. On screen: %2.")
                                   .arg(describe(puzzle.solution.grade, puzzle.numbersOnPaper),
                                        describe(puzzle.gradeOnScreen, puzzle.numbersOnScreen));
        auto* row = new QWidget;
        row->setLayout(
            makeColumn({styled(new ElidedLabel(puzzle.title), "strong"),
                        makeParagraph(grades, puzzle.solution.grade == puzzle.gradeOnScreen
                                                  ? TextStyle::Body
                                                  : TextStyle::Warning)},
                       0));
        return row;
    }

    void addGrades(QVBoxLayout* column, const SharedPaper& pack) {
        constexpr int mostOnPage = 5;
        const int count = static_cast<int>(pack->puzzles.size());
        const auto makeRows = [pack](int first, int end) {
            std::vector<PagedList::Entry> rows;
            for (int place = first; place < end; ++place) {
                rows.push_back({QString::number(place), makeGradeRow(pack->puzzles[place])});
            }
            return rows;
        };
        auto* list = new PagedList({}, {1, std::min(count, mostOnPage)},
                                   {[count] { return count; }, makeRows});
        column->addWidget(list);
        column->addWidget(list->pager());
        list->pager()->setWording(
            [list](int) { return tr("Puzzles %1 to %2").arg(list->first() + 1).arg(list->end()); });
        connect(list, &PagedList::refilled, this, &Surface::refreshed);
        list->reload();
    }

    static void askToSaveAnswers(Context& context, const SharedPaper& pack) {
        auto* prompt = new Prompt(
            tr("Save the answers?"),
            tr("They are a file of their own, with a proof of each hard step. Looking at them is "
               "help, so your later games on these boards will count as assisted."),
            32);
        prompt->setObjectName("paperAnswers");
        prompt->addAnswer(tr("Save the answers"),
                          [&context, pack] { save(context, pack, SheetKind::Answers); });
        prompt->addCancel();
        context.stage.ask(prompt);
    }

    static void save(Context& context, const SharedPaper& pack, SheetKind kind) {
        const bool answers = kind == SheetKind::Answers;
        const QString name = answers ? tr("%1 answers").arg(pack->title) : pack->title;
        const auto noteHelp = [&context, pack] {
            for (const PaperPuzzle& puzzle : pack->puzzles) {
                noteLayoutShown(context, puzzle.board, storage::Exposure::Answered);
            }
        };
        saveInBackground(
            context,
            {tr("Save a sheet to print"),
             "PDF",
             {"*.pdf"},
             formats::safeFileName(name.toStdString()) + ".pdf"},
            [pack, kind](const TaskControl&) { return FileBytes(printSheet(*pack, kind)); },
            answers ? std::function<void()>(noteHelp) : nullptr);
    }
};

} // namespace

void askForPaper(Context& context, const Shelf& shelf) {
    const auto prepare = [read = shelf.reader()](const TaskControl& control) {
        return std::make_shared<const PaperPack>(paperPackOf(read({control.stop}), control));
    };
    (new LongTask(context, PaperPrompt::tr("On paper")))
        ->run(prepare, [&context](const SharedPaper& pack) {
            if (pack->puzzles.empty()) {
                context.stage.tell(PaperPrompt::tr("There is nothing to print"),
                                   PaperPrompt::limits());
            } else {
                context.stage.ask(new PaperPrompt(context, pack));
            }
        });
}

} // namespace flagday::ui

#include "ui/editor/board_prompts.h"

#include "core/catalog/games.h"
#include "core/edit/transforms.h"
#include "ui/editor/draft_preview.h"
#include "ui/kit/controls/stepper.h"
#include "ui/kit/stage/note_prompt.h"
#include "ui/wording/game_words.h"
#include "ui/wording/games.h"
#include "ui/wording/verdicts.h"

#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

namespace flagday::ui {
namespace {

struct BoardPrompts {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::BoardPrompts)
};

/// Reads "20x12" with any sign or word between the numbers, and a lone "8" as a square.
std::optional<Size> sizeTypedAs(const QString& text) {
    static const QRegularExpression form(R"(^\s*(\d{1,4})(?:[^\d.-]+(\d{1,4}))?\s*$)");
    const auto match = form.match(text);
    const int width = match.captured(1).toInt();
    const int height = match.captured(2).isEmpty() ? width : match.captured(2).toInt();
    return match.hasMatch() ? std::optional(Size{width, height}) : std::nullopt;
}

/// Keeps a typed size and the two steppers level. While the text is no size for the game, `done` is
/// disabled and `limits` says why.
void linkTypedSize(QLineEdit* field, std::array<Stepper*, 2> sides, GameId game, QLabel* limits,
                   QPushButton* done) {
    const auto setValid = [=](bool valid) {
        done->setEnabled(valid);
        limits->setHidden(valid);
    };
    const auto showSteppers = [=] {
        field->setText(wording::sizeName({sides[0]->value(), sides[1]->value()}));
        setValid(true);
    };
    QObject::connect(field, &QLineEdit::textEdited, field, [=](const QString& text) {
        const auto size = sizeTypedAs(text);
        const bool valid = size && catalog::allowsSize(game, *size);
        field->setProperty("typing", true);
        if (valid) {
            sides[0]->setValue(size->width);
            sides[1]->setValue(size->height);
        }
        field->setProperty("typing", false);
        setValid(valid);
    });
    for (const Stepper* side : sides) {
        QObject::connect(side, &Stepper::changed, field, [=] {
            if (!field->property("typing").toBool()) {
                showSteppers();
            }
        });
    }
    QObject::connect(field, &QLineEdit::returnPressed, done, &QPushButton::click);
    showSteppers();
    field->selectAll();
}

} // namespace

Prompt* makeResizePrompt(Design& design, Look look) {
    auto* prompt = new Prompt(BoardPrompts::tr("Size of the board"));
    prompt->setObjectName("resize");
    auto* preview = new DraftPreview(prompt, design.game(), look);
    const catalog::GameInfo& game = catalog::infoOf(design.game());
    const Size size = design.draft().size();
    auto* typed = new QLineEdit;
    typed->setObjectName("typedSize");
    typed->setAccessibleName(BoardPrompts::tr("Type a size"));
    QLabel* limits =
        makeParagraph(wording::wordsOf(game.id).sizeLimits().arg(game.minSide).arg(game.maxSide),
                      TextStyle::Warning);
    prompt->body()->addLayout(makeLabelled(typed->accessibleName(), typed));
    prompt->body()->addWidget(limits);
    Stepper* width =
        preview->addNumber(BoardPrompts::tr("Width"), game.minSide, game.maxSide, size.width);
    Stepper* height =
        preview->addNumber(BoardPrompts::tr("Height"), game.minSide, game.maxSide, size.height);
    const Stepper* across =
        preview->addOptions(BoardPrompts::tr("Anchor across"),
                            {BoardPrompts::tr("Left edge"), BoardPrompts::tr("Middle"),
                             BoardPrompts::tr("Right edge")});
    const Stepper* down = preview->addOptions(
        BoardPrompts::tr("Anchor down"), {BoardPrompts::tr("Top edge"), BoardPrompts::tr("Middle"),
                                          BoardPrompts::tr("Bottom edge")});
    const auto resized = [=, &design] {
        using Place = edit::Anchor::Place;
        return edit::resized(
            design.draft(), {width->value(), height->value()},
            {static_cast<Place>(across->value()), static_cast<Place>(down->value())});
    };
    preview->follow(resized);
    QPushButton* done = prompt->addAnswer(BoardPrompts::tr("Resize"), [=, &design] {
        design.change([&](edit::Editor& editor) { editor.replace(resized()); });
    });
    prompt->addCancel();
    linkTypedSize(typed, {width, height}, game.id, limits, done);
    prompt->focusOn(typed);
    return prompt;
}

Prompt* makeNotePrompt(Stage& stage, Design& design) {
    return new NotePrompt(stage, BoardPrompts::tr("Note for the player"),
                          BoardPrompts::tr("It is shown beside the board, and spoken."),
                          QString::fromStdString(design.draft().note),
                          [&design](const QString& note) {
                              design.change([&](edit::Editor& editor) {
                                  editor.setLabel(&edit::Draft::note, note.toStdString());
                              });
                          });
}

Prompt* makeCluesPrompt(const Design& design,
                        const std::function<void(std::optional<catalog::Grade>)>& search) {
    auto* prompt = new Prompt(
        BoardPrompts::tr("Fewest clues"),
        BoardPrompts::tr(
            "The mines and holes stay as they are, and no clue is left that could be spared."));
    prompt->setObjectName("fewestClues");
    QStringList options;
    for (const catalog::Grade grade : sweeper::allGrades) {
        options << wording::nameOf(grade);
    }
    auto* grades = new Stepper(BoardPrompts::tr("Grade"), options << BoardPrompts::tr("Any"));
    const auto chosen = [grades] {
        return grades->value() < grades->most()
                   ? std::optional(sweeper::allGrades.at(grades->value()))
                   : std::nullopt;
    };
    const bool hasClues =
        std::ranges::count(design.draft().spots, edit::Ink::Clue, &edit::Spot::ink) > 0;
    grades->setValue(hasClues ? grades->most() : static_cast<int>(catalog::Grade::Medium));
    QLabel* meaning = makeParagraph({}, TextStyle::Quiet);
    meaning->setMinimumHeight(ems(4));
    meaning->setAlignment(Qt::AlignTop);
    const auto explain = [=] {
        meaning->setText(
            chosen() ? BoardPrompts::tr("Chooses new clues.") + u' ' + wording::describe(*chosen())
                     : BoardPrompts::tr("Starts from the clues and the start that you placed."));
    };
    explain();
    QObject::connect(grades, &Stepper::changed, prompt, explain);
    prompt->body()->addLayout(makeLabelled(BoardPrompts::tr("Grade"), grades));
    prompt->body()->addWidget(meaning);
    prompt->addAnswer(BoardPrompts::tr("Find clues"), [=] { search(chosen()); });
    prompt->addCancel();
    return prompt;
}

Prompt* makeRandomFillPrompt(Design& design, edit::Symmetry symmetry, std::uint64_t seed) {
    auto* prompt = new Prompt(BoardPrompts::tr("Random fill"),
                              BoardPrompts::tr("It covers the selection, or without one the whole "
                                               "board, and follows the symmetry."));
    prompt->setObjectName("randomFill");
    const QString ink = wording::nameOf(design.game(), edit::Brush::Filled);
    const auto inPercent = [](int percent) { return BoardPrompts::tr("%L1%").arg(percent); };
    auto* share = new Stepper(ink, 1, 99, inPercent);
    share->setValue(catalog::kitOf(design.game()).fillPercent);
    prompt->body()->addLayout(makeLabelled(ink, share));
    prompt->addAnswer(BoardPrompts::tr("Fill"), [=, &design] {
        Random random(seed);
        const auto fill = [&](const edit::Draft& part) {
            return edit::randomlyFilled(part, share->value(), symmetry, random);
        };
        design.change([&](edit::Editor& editor) { editor.transform(fill); });
    });
    prompt->addCancel();
    return prompt;
}

Prompt* makeUnsavedPrompt(Stage& stage, Design& design, const std::function<void()>& leave) {
    auto* prompt = new Prompt(
        BoardPrompts::tr("This board is not saved"),
        BoardPrompts::tr("If you keep your changes as a draft, they wait in My boards.") + "\n" +
            design.targetName());
    prompt->setObjectName("unsaved");
    if (design.puzzle()) {
        prompt->addAnswer(BoardPrompts::tr("Save"), [&design, leave] { design.save(leave); });
    }
    prompt->addAnswer(BoardPrompts::tr("Keep as a draft"), [&design, leave] {
        design.keepAsDraft();
        leave();
    });
    prompt->addAnswer(design.wasReopened() ? BoardPrompts::tr("Discard the new changes")
                                           : BoardPrompts::tr("Discard"),
                      [&stage, &design, leave] {
                          stage.confirm(BoardPrompts::tr("Discard your changes?"),
                                        BoardPrompts::tr("Discard"), [&design, leave] {
                                            design.discard();
                                            leave();
                                        });
                      });
    prompt->addCancel();
    return prompt;
}

} // namespace flagday::ui

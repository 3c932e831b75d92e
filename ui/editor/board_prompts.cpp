#include "ui/editor/board_prompts.h"

#include "core/catalog/games.h"
#include "core/edit/transforms.h"
#include "ui/kit/stepper.h"
#include "ui/wording/verdicts.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

struct BoardPrompts {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::BoardPrompts)
};

Stepper* addNumber(Prompt* prompt, const QString& name, Stepper* stepper, int value) {
    stepper->setValue(value);
    prompt->body()->addLayout(makeLabelled(name, stepper));
    return stepper;
}

} // namespace

Prompt* makeResizePrompt(Design& design) {
    auto* prompt = new Prompt(BoardPrompts::tr("Size of the board"),
                              BoardPrompts::tr("The top left corner stays where it is."));
    prompt->setObjectName("resize");
    const catalog::GameInfo& game = catalog::infoOf(design.game());
    const auto addSide = [&](const QString& name, int side) {
        return addNumber(prompt, name, new Stepper(name, game.minSide, game.maxSide), side);
    };
    const Stepper* width = addSide(BoardPrompts::tr("Width"), design.draft().size().width);
    const Stepper* height = addSide(BoardPrompts::tr("Height"), design.draft().size().height);
    prompt->addAnswer(BoardPrompts::tr("Resize"), [=, &design] {
        design.change([&](edit::Editor& editor) {
            editor.replace(edit::resized(editor.draft(), {width->value(), height->value()}));
        });
    });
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
    const Stepper* share = addNumber(prompt, ink, new Stepper(ink, 1, 99, inPercent),
                                     catalog::kitOf(design.game()).fillPercent);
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
            design.homeName());
    prompt->setObjectName("unsaved");
    if (design.puzzle()) {
        prompt->addAnswer(BoardPrompts::tr("Save"), [&design, leave] { design.save(leave); });
    }
    prompt->addAnswer(BoardPrompts::tr("Keep as a draft"), [&design, leave] {
        design.putAway();
        leave();
    });
    prompt->addAnswer(BoardPrompts::tr("Discard"), [&stage, &design, leave] {
        stage.confirm(BoardPrompts::tr("Discard your changes?"), BoardPrompts::tr("Discard"),
                      [&design, leave] {
                          design.discard();
                          leave();
                      });
    });
    prompt->addCancel();
    return prompt;
}

} // namespace flagday::ui

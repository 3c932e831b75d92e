#include "ui/pages/level_prompt.h"

#include "ui/games/picked_deal.h"
#include "ui/kit/controls/stepper.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/stage/prompt.h"
#include "ui/pages/custom_size_prompt.h"
#include "ui/wording/game_words.h"

namespace flagday::ui {
namespace {

class LevelPrompt final : public Prompt {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::LevelPrompt)

public:
    LevelPrompt(Context& context, GameId game)
        : Prompt(tr("Free play: %1").arg(wording::wordsOf(game).name()), {}, 34),
          picked_(context.preferences, game) {
        setObjectName("levels");
        const catalog::GameInfo& info = catalog::infoOf(game);
        const wording::GameWords& words = wording::wordsOf(game);
        auto* level =
            new Stepper(tr("Level"), 0, picked_.customLevel() - (info.hasCustomSizes ? 0 : 1),
                        [this, &info, &words](int index) {
                            const bool custom = index == picked_.customLevel();
                            const catalog::Level shape =
                                custom ? picked_.custom() : info.levels[index];
                            return (custom ? tr("Custom: %1") : QString("%1"))
                                .arg(words.levelName(shape.size, shape.mines));
                        });
        QStringList names;
        for (const catalog::Variant variant : info.variants) {
            names << words.variantName(variant);
        }
        auto* variant = new Stepper(tr("Way to play"), names);
        level->setValue(picked_.level());
        variant->setValue(picked_.variant());
        QLabel* note =
            makeParagraph(words.variantNote(info.variants[picked_.variant()]), TextStyle::Quiet);
        note->setMinimumHeight(ems(2.4));
        connect(level, &Stepper::changed, this, [this](int index) { picked_.setLevel(index); });
        connect(variant, &Stepper::changed, this, [this, note, &info, &words](int index) {
            picked_.setVariant(index);
            note->setText(words.variantNote(info.variants[index]));
        });
        body()->addLayout(makeColumn({level, variant, note}, .5));
        addAnswer(tr("Play"), [this, &context] { context.navigator.deal(picked_.request()); });
        if (info.hasCustomSizes) {
            addAnswer(tr("Custom size"), [&context, game] { askForCustomSize(context, game); });
        }
        addAnswer(tr("Close"));
        focusOn(level);
    }

private:
    PickedDeal picked_;
};

} // namespace

void askForLevel(Context& context, GameId game) {
    context.stage.ask(new LevelPrompt(context, game));
}

} // namespace flagday::ui

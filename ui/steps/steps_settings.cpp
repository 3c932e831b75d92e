#include "ui/steps/steps_settings.h"

#include "ui/kit/controls/widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace flagday::ui {
namespace {

struct StepRows {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::StepRows)
};

} // namespace

void addFirstStepRows(Context& context, SettingRows& rows) {
    Preferences& preferences = context.preferences;
    const auto choose = [&context, &preferences](int step) {
        // A slip would leave the player among two pictures, with no way back of their own.
        if (step > 0 && isErrorProne(context.stage.pressingDevice())) {
            context.stage.notify(StepRows::tr("A carer chooses this, with the mouse or the keys."));
        } else {
            preferences.set(setting::firstStep, step);
        }
    };
    QWidget* steps = makeTabs({StepRows::tr("The whole game"),
                               StepRows::tr("Step 1: any press makes a good move"),
                               StepRows::tr("Step 2: only good moves are scanned")},
                              preferences.get(setting::firstStep), choose, QBoxLayout::TopToBottom);
    QObject::connect(&context.stage, &Stage::choicesChanged, steps, [&preferences, steps] {
        checkTab(*steps, preferences.get(setting::firstStep));
    });
    rows.column()->addWidget(steps);
    rows.note(
        StepRows::tr("The steps are for someone who is new to a switch. Home then shows two "
                     "pictures, and is scanned. Nothing can go wrong, and nothing is scored."));
}

} // namespace flagday::ui

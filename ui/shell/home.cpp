#include "ui/shell/home.h"

#include "ui/kit/ways_of_playing.h"
#include "ui/pages/home_page.h"
#include "ui/steps/steps_home.h"

namespace flagday::ui {

void openHome(Context& context) {
    if (context.preferences.get(setting::firstStep) > 0) {
        context.stage.open(new StepsHome(context));
    } else {
        context.stage.open(new HomePage(context));
    }
}

void followFirstStep(Context& context) {
    Stage& stage = context.stage;
    Preferences& preferences = context.preferences;
    const auto shown = std::make_shared<int>(preferences.get(setting::firstStep));
    const auto follow = [&context, &stage, &preferences, shown] {
        const int step = preferences.get(setting::firstStep);
        if (!stage.atHome() || stage.surface() != stage.page() ||
            std::exchange(*shown, step) == step) {
            return;
        }
        if (step > 0 && storedWay(preferences) != Access::Dwell) {
            storeWay(preferences, Access::Switch);
        }
        openHome(context);
    };
    QObject::connect(&stage, &Stage::surfaceChanged, &stage, follow, Qt::QueuedConnection);
    QObject::connect(&preferences, &Preferences::changed, &stage, follow, Qt::QueuedConnection);
}

} // namespace flagday::ui

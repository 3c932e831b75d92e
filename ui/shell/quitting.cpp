#include "ui/shell/quitting.h"

#include "ui/kit/stage/countdown_prompt.h"

#include <QCoreApplication>

namespace flagday::ui {

namespace {

struct Quitting {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::Quitting)
};

void quitSoon(Context& context) {
    constexpr Millis secondThoughts{12'000};
    auto* prompt = new CountdownPrompt(
        context.time, Quitting::tr("Quitting"),
        Quitting::tr("You may need help to start Flag Day again."), secondThoughts,
        [](int seconds) { return Quitting::tr("It closes in %n second(s).", nullptr, seconds); });
    prompt->setObjectName("quitting");
    prompt->addAnswer(Quitting::tr("Stay"));
    QObject::connect(prompt, &CountdownPrompt::ranOut, context.stage.window(), &QWidget::close);
    context.stage.ask(prompt);
}

} // namespace

void quitWithCare(Context& context) {
    if (isErrorProne(context.stage.device())) {
        context.stage.confirm(Quitting::tr("Quit Flag Day?"), Quitting::tr("Quit"),
                              [&context] { quitSoon(context); });
    } else {
        context.stage.window()->close();
    }
}

} // namespace flagday::ui

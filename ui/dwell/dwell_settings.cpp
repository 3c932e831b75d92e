#include "ui/dwell/dwell_settings.h"

#include "ui/kit/controls/widgets.h"
#include <QCoreApplication>

namespace flagday::ui {
namespace {

struct DwellRows {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::DwellRows)
};

void addDwellRows(DwellControl& dwell, SettingRows& rows) {
    Context& context = dwell.context();
    const Preferences& preferences = context.preferences;
    const auto add = [&](const QString& name, NumberSetting setting,
                         const Stepper::Wording& wording) {
        auto* stepper = new Stepper(name, setting.least, setting.most, wording);
        stepper->setObjectName(setting.key);
        stepper->setValue(preferences.get(setting));
        rows.column()->addLayout(makeLabelled(name, stepper));
        return stepper;
    };
    QPushButton* on =
        makeToggle(DwellRows::tr("Rest the pointer to choose"), preferences.dwelling(),
                   [&context](bool) { context.stage.run(command::dwell); });
    rows.column()->addWidget(on);
    Stepper* time = add(DwellRows::tr("Dwell time"), setting::dwellTime, [](int tenths) {
        return DwellRows::tr("%L1 s").arg(tenths / 10., 0, 'f', 1);
    });
    Stepper* tolerance =
        add(DwellRows::tr("Allowed tremble"), setting::dwellTolerance, [](int steps) {
            return DwellRows::tr("%n pixel(s)", nullptr, steps * setting::pixelsPerToleranceStep);
        });
    const auto propose = [=, &dwell] { dwell.propose(time->value(), tolerance->value()); };
    QPushButton* attempt = makeButton(DwellRows::tr("Try these changes"), propose);
    rows.column()->addLayout(makeRow({nullptr, styled(attempt, "primary")}));
    attempt->hide();
    rows.note(DwellRows::tr(
        "For eye gaze and head mice. Everything grows, and games rank apart, by their choices."));

    for (const Stepper* stepper : {time, tolerance}) {
        // Under dwell they are a draft, or the arrows would change pace under the pointer.
        QObject::connect(stepper, &Stepper::changed, attempt, [propose, &context] {
            if (context.stage.device() != Device::Dwell) {
                propose();
            }
        });
    }
    // Queued, to come after a trial's answer has been stored.
    QObject::connect(
        &context.stage, &Stage::surfaceChanged, attempt,
        [=, &context, &preferences] {
            if (attempt->isEnabled()) {
                time->setValue(preferences.get(setting::dwellTime));
                tolerance->setValue(preferences.get(setting::dwellTolerance));
                context.stage.refresh();
            }
        },
        Qt::QueuedConnection);
    QObject::connect(&context.stage, &Stage::choicesChanged, attempt, [=, &preferences] {
        on->setChecked(preferences.dwelling());
        attempt->setVisible(time->value() != preferences.get(setting::dwellTime) ||
                            tolerance->value() != preferences.get(setting::dwellTolerance));
    });
}

} // namespace

SettingsSection dwellSettings(DwellControl& dwell) {
    return {DwellRows::tr("Dwell"), [&dwell](SettingRows& rows) { addDwellRows(dwell, rows); }};
}

} // namespace flagday::ui

#include "ui/reader/reader.h"

#include "ui/board/view/board_view.h"
#include "ui/kit/controls/stepper.h"
#include "ui/kit/controls/widgets.h"
#include "ui/reader/announcer.h"
#include "ui/reader/board_keys.h"
#include "ui/reader/board_table.h"
#include "ui/reader/late_alt.h"
#include "ui/reader/option_button.h"
#include "ui/reader/refusals.h"
#include "ui/reader/stepper_value.h"
#include "ui/reader/timeline_value.h"

#include <QAbstractSlider>
#include <QAccessibleWidget>

namespace flagday::ui {
namespace {

QAccessibleInterface* makeInterface(const QString& /*className*/, QObject* object) {
    if (auto* view = qobject_cast<BoardView*>(object)) {
        return new BoardTable(view);
    }
    if (auto* stepper = qobject_cast<Stepper*>(object)) {
        return new StepperValue(stepper);
    }
    if (auto* prompt = qobject_cast<Prompt*>(object)) {
        return new QAccessibleWidget(prompt, QAccessible::Dialog);
    }
    if (auto* announcer = dynamic_cast<Announcer*>(object)) {
        return new QAccessibleWidget(announcer, QAccessible::StatusBar);
    }
    if (object != nullptr && object->objectName() == Announcer::notificationName) {
        return new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Notification);
    }
    if (auto* slider = qobject_cast<QAbstractSlider*>(object);
        slider != nullptr && slider->property("steps").isValid()) {
        return new TimelineValue(slider);
    }
    auto* button = qobject_cast<QPushButton*>(object);
    return button != nullptr && button->property(optionKind).isValid() ? new OptionButton(button)
                                                                       : nullptr;
}

} // namespace

void serveScreenReaders(Context& context) {
    QAccessible::installFactory(makeInterface);
    new BoardKeys(context, *new Announcer(context));
    announceRefusals(context);
    new LateAlt(context.time, &context.stage);
}

} // namespace flagday::ui

#include "ui/devices/command_rows.h"

#include "ui/kit/controls/stepper.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

struct CommandRows {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::CommandRows)
};

QLayout* makeCommandRow(Context& context, const CommandSpec& spec, const Rebinding& rebinding) {
    const QString name = plainText(CommandTable::textOf(spec));
    QPushButton* button = makeButton({}, [learn = rebinding.learn, spec] { learn(spec); });
    button->setObjectName(rebinding.prefix + spec.id);
    const auto show = [describe = rebinding.describe, spec, name, button] {
        const QString text = describe(spec);
        button->setText(QString(text).replace("&", "&&"));
        button->setAccessibleName(CommandRows::tr("%1: %2").arg(name, text));
    };
    QObject::connect(&context.preferences, &Preferences::changed, button, show);
    show();
    return makeLabelled(name, button);
}

} // namespace

void addCommandRows(Context& context, QVBoxLayout& column, const Rebinding& rebinding) {
    QList<Menu> menus;
    QStringList titles;
    for (const CommandTable::Entry& entry : context.commands.entries()) {
        if (!menus.contains(entry.spec.menu)) {
            menus << entry.spec.menu;
            titles << plainText(CommandTable::titleOf(entry.spec.menu));
        }
    }
    auto* group = new Stepper(rebinding.groupName, titles);
    QVBoxLayout* list = makeColumn({}, .35);
    const auto showGroup = [&context, rebinding, menus, list](int index) {
        clearLayout(list);
        for (const CommandTable::Entry& entry : context.commands.entries()) {
            if (entry.spec.menu == menus[index]) {
                list->addLayout(makeCommandRow(context, entry.spec, rebinding));
            }
        }
    };
    QObject::connect(group, &Stepper::changed, group, showGroup);
    QHBoxLayout* top = makeRow({group, makeButton(rebinding.restoreName, [&context, rebinding] {
                                    context.stage.confirm(CommandRows::tr("Forget your changes?"),
                                                          rebinding.restoreName, rebinding.restore);
                                })});
    top->setStretch(0, 1);
    column.addLayout(top);
    column.addLayout(list);
    showGroup(0);
}

} // namespace flagday::ui

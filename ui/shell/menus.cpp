#include "ui/shell/menus.h"

#include <QCoreApplication>
#include <QMenuBar>
#include <QToolBar>

namespace flagday::ui {
namespace {

constexpr int promptColumns = 3;
/// Keeps a text in line with those that have icons.
constexpr Sprite noIcon{"."};

struct Menus {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::Menus)
};

using Entries = std::vector<const CommandTable::Entry*>;

std::map<Menu, Entries> byMenu(const CommandTable& commands) {
    std::map<Menu, Entries> menus;
    for (const CommandTable::Entry& entry : commands.entries()) {
        if (entry.spec.menu != Menu::None) {
            menus[entry.spec.menu].push_back(&entry);
        }
    }
    return menus;
}

QWidget* makeSection(Stage& stage, Menu menu, const Entries& entries) {
    const QString title = plainText(CommandTable::titleOf(menu));
    auto* section = new QWidget;
    section->setAccessibleName(title);
    auto* column = new QVBoxLayout(section);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeLabel(title, TextStyle::Warning));
    for (const CommandTable::Entry* entry : entries) {
        const QString text = plainText(entry->action->text());
        const auto run = [&stage, id = entry->spec.id] { stage.run(id); };
        QPushButton* button =
            entry->action->isCheckable()
                ? makeToggle(text, entry->action->isChecked(), [run](bool) { run(); })
                : styled(makeButton(text, run, entry->spec.icon ? entry->spec.icon : noIcon),
                         "flat");
        button->setObjectName(entry->spec.id);
        column->addWidget(button);
    }
    return section;
}

} // namespace

void fillMenuBar(QMenuBar& bar, const CommandTable& commands) {
    qDeleteAll(bar.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    for (const auto& [menu, entries] : byMenu(commands)) {
        QMenu* list = bar.addMenu(CommandTable::titleOf(menu));
        int section = entries.front()->spec.section;
        for (const CommandTable::Entry* entry : entries) {
            if (std::exchange(section, entry->spec.section) != entry->spec.section) {
                list->addSeparator();
            }
            list->addAction(entry->action);
        }
    }
}

void fillToolBar(QToolBar& bar, const CommandTable& commands) {
    for (const auto& [menu, entries] : byMenu(commands)) {
        bool first = !bar.actions().isEmpty();
        for (const CommandTable::Entry* entry : entries) {
            if (!entry->spec.icon) {
                continue;
            }
            if (std::exchange(first, false)) {
                bar.addSeparator();
            }
            bar.addAction(entry->action);
        }
    }
}

Prompt* makeMenuPrompt(Context& context) {
    auto* prompt = new Prompt(Menus::tr("Menu"), {}, 50);
    prompt->setObjectName(menuPromptName);
    QHBoxLayout* row = makeRow({});
    std::array<QVBoxLayout*, promptColumns> columns{};
    std::array<std::size_t, promptColumns> lengths{};
    for (QVBoxLayout*& column : columns) {
        column = new QVBoxLayout;
        column->addStretch();
        row->addLayout(column, 1);
    }
    for (auto [menu, entries] : byMenu(context.commands)) {
        std::erase_if(entries, [](const CommandTable::Entry* entry) {
            return !entry->action->isEnabled() || entry->spec.id == std::string_view(menuCommand);
        });
        if (!entries.empty()) {
            const auto shortest = std::ranges::min_element(lengths);
            QVBoxLayout* column = columns[shortest - lengths.begin()];
            column->insertWidget(column->count() - 1, makeSection(context.stage, menu, entries));
            *shortest += entries.size() + 1;
        }
    }
    prompt->body()->addLayout(row);
    prompt->addAnswer(Menus::tr("Close"));
    return prompt;
}

} // namespace flagday::ui

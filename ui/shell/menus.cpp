#include "ui/shell/menus.h"

#include <QCoreApplication>
#include <QMenuBar>
#include <QToolBar>

namespace flagday::ui {
namespace {

constexpr std::size_t mostPromptColumns = 5;
constexpr double promptWidthInEms = 80;
/// Margins, gaps and a scroll bar.
constexpr double promptFrameInEms = 5;
/// Keeps a text in line with those that have icons.
constexpr Sprite noIcon{"."};

struct Menus {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::Menus)
};

/// Its icons grow with the text, for as long as all of them fit.
class FittingToolBar final : public QToolBar {
public:
    FittingToolBar() { setIconSize(ui::iconSize()); }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
            constexpr int iconPixels = 10;
            constexpr int margins = 12;
            const int room = width() / std::max(static_cast<int>(actions().size()), 1) - margins;
            const int side =
                std::clamp(room / iconPixels * iconPixels, 2 * iconPixels, ui::iconSize().width());
            setIconSize({side, side});
        }
        return QToolBar::event(event);
    }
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

struct Column {
    QWidgetList sections;
    int width = 0;
    int height = 0;
};

/// Deals the sections, in order, into the shortest columns that fit the width in this language.
std::vector<Column> fitColumns(const QWidgetList& sections, int room) {
    int limit = 0;
    for (const QWidget* section : sections) {
        limit = std::max(limit, section->sizeHint().height());
    }
    for (;; limit += ems(1)) {
        std::vector<Column> columns(1);
        for (QWidget* section : sections) {
            const QSize size = section->sizeHint();
            if (columns.back().height + size.height() > limit) {
                columns.emplace_back();
            }
            columns.back().sections << section;
            columns.back().width = std::max(columns.back().width, size.width());
            columns.back().height += size.height();
        }
        int width = 0;
        for (const Column& column : columns) {
            width += column.width;
        }
        if (columns.size() == 1 || (columns.size() <= mostPromptColumns && width <= room)) {
            return columns;
        }
    }
}

} // namespace

void fillMenuBar(QMenuBar& bar, const CommandTable& commands) {
    qDeleteAll(bar.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    QMenu* parent = nullptr;
    for (const auto& [menu, entries] : byMenu(commands)) {
        const QString title = CommandTable::titleOf(menu);
        QMenu* list = isSubmenu(menu) ? parent->addMenu(title) : parent = bar.addMenu(title);
        const auto hideIfEmpty = [list] {
            list->menuAction()->setVisible(
                std::ranges::any_of(list->actions(), [](const QAction* action) {
                    return action->isVisible() && !action->isSeparator();
                }));
        };
        if (isSubmenu(menu)) {
            QObject::connect(parent, &QMenu::aboutToShow, list, hideIfEmpty);
        }
        std::optional<int> section;
        for (const CommandTable::Entry* entry : entries) {
            if (std::exchange(section, entry->spec.section) != entry->spec.section &&
                !list->isEmpty()) {
                list->addSeparator();
            }
            list->addAction(entry->action);
        }
    }
}

QToolBar* makeToolBar(const CommandTable& commands) {
    auto& bar = *new FittingToolBar;
    bar.setWindowTitle(Menus::tr("Toolbar"));
    bar.setObjectName("toolBar");
    bar.setMovable(false);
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
    return &bar;
}

Prompt* makeMenuPrompt(Context& context) {
    auto* prompt = new Prompt(Menus::tr("Menu"), {}, promptWidthInEms);
    prompt->setObjectName(menuPromptName);
    QWidgetList sections;
    for (auto [menu, entries] : byMenu(context.commands)) {
        std::erase_if(entries, [](const CommandTable::Entry* entry) {
            return !entry->action->isEnabled() || entry->spec.id == std::string_view(menuCommand);
        });
        if (!entries.empty()) {
            sections << makeSection(context.stage, menu, entries);
        }
    }
    QHBoxLayout* row = makeRow({});
    // A window that shows only the board grows again for a prompt.
    const int width =
        context.preferences.boardOnly() ? ems(promptWidthInEms) : context.stage.width();
    const int room = std::min(width, ems(promptWidthInEms)) - ems(promptFrameInEms);
    for (const Column& column : fitColumns(sections, room)) {
        auto* stack = new QVBoxLayout;
        for (QWidget* section : column.sections) {
            stack->addWidget(section);
        }
        stack->addStretch();
        row->addLayout(stack, column.width);
    }
    prompt->body()->addLayout(row);
    prompt->addAnswer(Menus::tr("Close"));
    return prompt;
}

} // namespace flagday::ui

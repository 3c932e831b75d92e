#include "ui/reader/board_keys.h"

#include "ui/board/board_panel.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/reader/announcer.h"
#include "ui/reader/reading_place.h"
#include "ui/wording/cells.h"
#include "ui/wording/reading.h"

#include <QApplication>
#include <QKeyEvent>

namespace flagday::ui {
namespace {

constexpr const char* sayStatus = "view.sayStatus";
constexpr const char* sayNeighbours = "view.sayNeighbours";
constexpr const char* sayRow = "view.sayRow";
constexpr const char* sayKeys = "help.readingKeys";

// Both are in the order of Direction.
constexpr std::array arrowKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
constexpr std::array edgeKeys{Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Home, Qt::Key_End};

std::optional<Direction> directionOfKey(const std::array<Qt::Key, 4>& keys, int key) {
    const auto* found = std::ranges::find(keys, key);
    return found == keys.end() ? std::nullopt : std::optional(Direction(found - keys.begin()));
}

/// The last cell that way which is no hole.
Cell farthestCell(const Picture& picture, Cell from, Direction direction) {
    Cell farthest = from;
    for (Cell cell = from; picture.tiles.contains(cell); cell = moved(cell, direction)) {
        farthest = picture.tiles[cell] == Tile::Hole ? farthest : cell;
    }
    return farthest;
}

bool isReplay(const Page& page) {
    return page.subject().record && !page.subject().live;
}

} // namespace

BoardKeys::BoardKeys(Context& context, Announcer& announcer)
    : QObject(&announcer), context_(context), announcer_(announcer) {
    addCommands();
    connect(&context.stage, &Stage::pageAdded, this, &BoardKeys::offerOn);
    // Queued, to come after the page's name and note.
    connect(qApp, &QApplication::focusChanged, this, &BoardKeys::introduceKeys,
            Qt::QueuedConnection);
    connect(&context.stage, &Stage::aboutToHandle, this,
            [&stage = context.stage](const Action& action) {
                if (BoardPanel* panel = stage.page()->boardPanel();
                    panel != nullptr && !isPassive(action)) {
                    ReadingPlace::of(panel->view()).lookAt(std::nullopt);
                }
            });
    qApp->installEventFilter(this);
}

void BoardKeys::addCommands() {
    CommandTable& commands = context_.commands;
    commands.add({sayStatus, QT_TRANSLATE_NOOP("Commands", "Say the status"), Menu::Help, -5, "I"});
    commands.add(
        {sayNeighbours, QT_TRANSLATE_NOOP("Commands", "Say the neighbours"), Menu::Help, -5, "N"});
    commands.add(
        {sayRow, QT_TRANSLATE_NOOP("Commands", "Say this row"), Menu::Help, -5, "Shift+N"});
    commands.add({sayKeys, QT_TRANSLATE_NOOP("Commands", "&Keys for screen readers"), Menu::Help,
                  -5, "Shift+F1"},
                 {[this] {
                     context_.stage.tell(tr("Keys for screen readers"), keyLines(true).join('\n'));
                 }});
}

void BoardKeys::offerOn(Page* page) {
    if (page->boardPanel() == nullptr) {
        return;
    }
    BoardView& view = page->boardPanel()->view();
    Stage& stage = context_.stage;
    page->offer(sayStatus, {[&] { stage.notify(wording::statusReport(view.picture())); }});
    page->offer(sayNeighbours, {[&] {
                    const Cell cell = ReadingPlace::of(view).cell();
                    stage.notify(view.nameOf(cell) + ". " +
                                 wording::neighbours(view.picture(), cell));
                }});
    page->offer(sayRow, {[&] {
                    stage.notify(
                        wording::rowReading(view.picture(), ReadingPlace::of(view).cell().y));
                }});
}

bool BoardKeys::eventFilter(QObject* receiver, QEvent* event) {
    const bool pressed = event->type() == QEvent::KeyPress;
    auto* view = pressed || event->type() == QEvent::ShortcutOverride
                     ? qobject_cast<BoardView*>(receiver)
                     : nullptr;
    if (view == nullptr || !context_.stage.isAncestorOf(view) ||
        !take(*view, *static_cast<QKeyEvent*>(event), pressed)) {
        return false;
    }
    event->accept();
    return true;
}

bool BoardKeys::take(BoardView& view, const QKeyEvent& key, bool pressed) {
    const Qt::KeyboardModifiers modifiers = key.modifiers() & ~Qt::KeypadModifier;
    const auto arrow = directionOfKey(arrowKeys, key.key());
    const auto edge = directionOfKey(edgeKeys, key.key());
    const Picture& picture = view.picture();
    const bool replay = isReplay(*context_.stage.page());
    const bool shifted = modifiers == Qt::ShiftModifier;
    const auto* bound = context_.commands.boundTo(QKeyCombination(modifiers, Qt::Key(key.key())));
    if ((!shifted && modifiers != Qt::NoModifier) || (bound != nullptr && bound->rebound) ||
        !(edge || (arrow && (shifted || replay)))) {
        return false;
    }
    if (!pressed) {
        return true;
    }
    ReadingPlace& place = ReadingPlace::of(view);
    const Cell to = edge ? farthestCell(picture, place.cell(), *edge) : moved(place.cell(), *arrow);
    if (to == place.cell() || !picture.tiles.contains(to)) {
        announcer_.say(wording::edgeName(edge ? *edge : *arrow));
    } else if (shifted || replay || picture.pointer == Pointer::Player) {
        place.lookAt(to);
    } else {
        context_.stage.dispatch(PointAt{to}, Device::Keyboard);
        place.lookAt(std::nullopt);
    }
    return true;
}

QStringList BoardKeys::keyLines(bool everyKey) const {
    const CommandTable& commands = context_.commands;
    QStringList lines;
    for (const auto& [id, line] : {std::pair(sayStatus, tr("%1 says the status.")),
                                   {sayNeighbours, tr("%1 says the neighbours.")},
                                   {sayRow, tr("%1 says the row.")},
                                   {command::nextNumber, tr("%1 goes to an unfinished number.")},
                                   {command::pencil, tr("%1 takes up the pencil.")},
                                   {command::hint, tr("%1 gives a hint.")}}) {
        if (everyKey || context_.stage.page()->handlerFor(id) != nullptr) {
            lines << line.arg(commands.keyName(id));
        }
    }
    return lines << tr("Shift with an arrow looks round without moving.")
                 << tr("Home, End and the Page keys go to the edges.")
                 << tr("%1 opens the menu.").arg(commands.keyName(menuCommand))
                 << tr("%1 lists these keys.").arg(commands.keyName(sayKeys));
}

void BoardKeys::introduceKeys() {
    const Page* page = context_.stage.page();
    if (!QAccessible::isActive() || page->boardPanel() == nullptr ||
        !page->boardPanel()->view().hasFocus() || page->standsAlone() ||
        isErrorProne(context_.stage.device())) {
        return;
    }
    QStringList news = keyLines(false);
    news.removeIf([this](const QString& line) { return told_.contains(line); });
    told_ += QSet(news.begin(), news.end());
    announcer_.say(news.join(' '));
}

} // namespace flagday::ui

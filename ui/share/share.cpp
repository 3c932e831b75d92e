#include "ui/share/share.h"

#include "ui/art/icons.h"
#include "ui/art/share_icons.h"
#include "ui/games/fairness_warning.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/share/export_actions.h"
#include "ui/share/share_prompts.h"
#include "ui/web/web_page.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

constexpr const char* webPageCommand = "share.webPage";
constexpr const char* foreignCommand = "share.foreign";
constexpr const char* replayCommand = "share.replay";
constexpr const char* rawvfCommand = "share.rawvf";

constexpr const char* resultCommand = "share.result";

struct Sharing {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::Sharing)
};

using Send = void (*)(Context&, const catalog::Puzzle&);

template <formats::Format format> void saveBoard(Context& context, const catalog::Puzzle& puzzle) {
    saveAs(context, puzzle, format);
}

template <formats::Format format> void copyBoard(Context& context, const catalog::Puzzle& puzzle) {
    copyAs(context, puzzle, format);
}

void askForForeignFormat(Context& context, const catalog::Puzzle& puzzle) {
    context.stage.ask(new ForeignPrompt(context, puzzle));
}

struct ShareEntry {
    ShareButton button;
    const char* text;
    int section;
    /// Null for the commands that only a game offers.
    Send send = nullptr;
    const char* keys = "";
};

constexpr std::array<ShareEntry, 11> allShareEntries{{
    {{"share.code", icons::twoSheets},
     QT_TRANSLATE_NOOP("Commands", "Copy the share &code"),
     10,
     copyBoard<formats::Format::Code>,
     "Ctrl+Shift+C"},
    {{"share.copyCard", icons::photograph},
     QT_TRANSLATE_NOOP("Commands", "Copy the &board card"),
     10,
     copyBoard<formats::Format::Card>},
    {{webPageCommand, icons::globe},
     QT_TRANSLATE_NOOP("Commands", "&Web page…"),
     20,
     saveAsWebPage},
    {{"share.saveCard", icons::intoTray},
     QT_TRANSLATE_NOOP("Commands", "Save the board car&d…"),
     20,
     saveBoard<formats::Format::Card>},
    {{"share.file", icons::file},
     QT_TRANSLATE_NOOP("Commands", "Save as a &file…"),
     20,
     saveBoard<formats::Format::Text>},
    {{"share.atari", icons::joystick},
     QT_TRANSLATE_NOOP("Commands", "&Atari program…"),
     20,
     saveBoard<formats::Format::Xex>},
    {{foreignCommand, icons::onward},
     QT_TRANSLATE_NOOP("Commands", "For &other programs…"),
     20,
     askForForeignFormat},
    {{resultCommand, icons::trophy}, QT_TRANSLATE_NOOP("Commands", "Copy &my result"), 30},
    {{replayCommand, icons::play}, QT_TRANSLATE_NOOP("Commands", "Save the &replay…"), 30},
    {{rawvfCommand, icons::onward},
     QT_TRANSLATE_NOOP("Commands", "Save the replay as RAW&VF…"),
     30},
    {{keepCommand, icons::bookmark}, QT_TRANSLATE_NOOP("Commands", "&Keep in My boards"), 30},
}};

std::vector<ShareEntry> shareEntries() {
    std::vector<ShareEntry> entries(allShareEntries.begin(), allShareEntries.end());
    std::erase_if(entries, [](const ShareEntry& entry) {
        return entry.send == saveAsWebPage && !webpage::isAvailable();
    });
    return entries;
}

void askHowToShare(Context& context, const catalog::Puzzle& puzzle) {
    std::vector<ShareButton> buttons;
    for (const ShareEntry& entry : shareEntries()) {
        const std::string id = entry.button.command;
        const CommandHandler* handler = context.stage.page()->handlerFor(id);
        if (handler != nullptr && handler->ready()) {
            buttons.push_back(entry.button);
        }
    }
    context.stage.ask(new SharePrompt(context, puzzle, buttons));
}

void tryOnAtari(Context& context, const catalog::Puzzle& puzzle) {
    const auto open = [&context, puzzle] { context.navigator.tryOnAtari(puzzle); };
    const PageSubject& game = context.stage.page()->subject();
    if (!game.live || game.over() || game.record().history.assisted ||
        game.record().settings.origin == Origin::TestPlay) {
        open();
        return;
    }
    auto* prompt = new Prompt(
        Sharing::tr("Try it on the Atari?"),
        Sharing::tr("Playing there shows the board, so this game will count as assisted."));
    prompt->setObjectName("atariAssists");
    prompt->addAnswer(Sharing::tr("Try it"), open);
    prompt->addAnswer(Sharing::tr("Keep playing"));
    context.stage.ask(prompt);
}

/// Until its game is over, a dealt or daily board is not shared: that would give it away.
std::function<bool()> readinessOf(const PageSubject& subject) {
    const Origin origin = subject.record ? subject.record().settings.origin : Origin::Designed;
    return origin == Origin::Dealt || origin == Origin::Daily ? subject.over : subject.ready;
}

void offerSharing(Context& context, Page& page) {
    const PageSubject& subject = page.subject();
    const auto offer = [&, ready = readinessOf(subject)](
                           const char* id,
                           const std::function<void(Context&, const catalog::Puzzle&)>& send) {
        const auto run = [&context, &subject, send] {
            if (const auto puzzle = subject.puzzle()) {
                send(context, *puzzle);
            } else {
                context.stage.notify(Sharing::tr("A board can be shared once it can be played."));
            }
        };
        page.offer(id, {run, ready});
    };
    offer(command::share, askHowToShare);
    if (page.handlerFor(command::playOnAtari) == nullptr) {
        offer(command::playOnAtari, tryOnAtari);
    }
    for (const ShareEntry& entry : shareEntries()) {
        if (entry.send != nullptr) {
            offer(entry.button.command,
                  [send = entry.send](Context& window, const catalog::Puzzle& puzzle) {
                      sendIfFair(
                          window, [puzzle](const TaskControl&) { return std::vector{puzzle}; },
                          [&window, send, puzzle] { send(window, puzzle); });
                  });
        }
    }
    CommandHandler foreign = *page.handlerFor(foreignCommand);
    foreign.enabled = [&subject, ready = foreign.enabled,
                       game = subject.record
                                  ? std::optional(catalog::gameOf(subject.record().puzzle.board))
                                  : std::nullopt] {
        return (!ready || ready()) && catalog::infoOf(game ? *game : subject.game()).hasMineCount;
    };
    page.offer(foreignCommand, foreign);
    if (subject.record) {
        offer(keepCommand, keepInLibrary);
        if (subject.live) {
            page.offer(resultCommand,
                       {[&] { copyResult(context, subject.record()); }, subject.over});
        }
        if (formats::suitsOtherPrograms(subject.record().puzzle.board)) {
            page.offer(rawvfCommand, {[&] { saveRawvf(context, subject.record()); }, subject.over});
        }
        page.offer(replayCommand, {[&] { saveReplay(context, subject.record()); }, subject.over});
    }
}

} // namespace

void addShareCommands(Context& context) {
    QObject::connect(&context.stage, &Stage::pageAdded, &context.stage, [&context](Page* page) {
        if (page->subject().puzzle) {
            offerSharing(context, *page);
        }
    });
    CommandTable& commands = context.commands;
    commands.add({command::share, QT_TRANSLATE_NOOP("Commands", "&Share this board…"), Menu::Share,
                  0, "Ctrl+K", icons::share});
    for (const ShareEntry& entry : shareEntries()) {
        commands.add({entry.button.command, entry.text, Menu::Share, entry.section, entry.keys});
    }
}

} // namespace flagday::ui

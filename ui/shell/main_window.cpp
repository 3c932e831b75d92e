#include "ui/shell/main_window.h"

#include "ui/access/switch_settings.h"
#include "ui/art/icons.h"
#include "ui/board/board_panel.h"
#include "ui/devices/gamepad_settings.h"
#include "ui/devices/key_settings.h"
#include "ui/dwell/dwell_settings.h"
#include "ui/editor/commands.h"
#include "ui/editor/open_editor.h"
#include "ui/library/library.h"
#include "ui/pages/commands.h"
#include "ui/pages/settings_page.h"
#include "ui/play/commands.h"
#include "ui/play/live/par_tracker.h"
#include "ui/players/greeting.h"
#include "ui/players/players_page.h"
#include "ui/reader/reader.h"
#include "ui/share/share.h"
#include "ui/shell/backup_commands.h"
#include "ui/shell/board_opener.h"
#include "ui/shell/carers_lock.h"
#include "ui/shell/home.h"
#include "ui/shell/language_settings.h"
#include "ui/shell/menus.h"
#include "ui/shell/quitting.h"
#include "ui/steps/steps_settings.h"
#include "ui/wording/games.h"

#include <QCloseEvent>
#include <QGuiApplication>
#include <QMenuBar>
#include <QToolBar>

namespace flagday::ui {
namespace {

constexpr ToggleSetting showToolBar{"window/toolBar", false};

} // namespace

MainWindow::MainWindow(const QString& dataFolder, Time& time, Random& seeds, const Arrival& arrival)
    : players_(dataFolder, arrival.player), preferences_(players_.folder()),
      language_(std::in_place, preferences_.value(languageKey).toString()),
      store_(players_.folder()), context_{time,    seeds,  preferences_, commands_, stage_,
                                          events_, links_, jobs_,        store_,    players_},
      stage_(commands_, time) {
    setCentralWidget(&stage_);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setWindowIcon(icons::applicationIcon());

    addPageCommands(context_, [this] { return settingsTabs(); });
    addOpeningCommands(context_);
    addPlayCommands(context_);
    addBoardCommands(commands_);
    addSoundCommands(commands_);
    addEditorCommands(context_);
    addLibraryCommands(context_);
    addShareCommands(context_);
    addBackupCommands(context_);
    addPlayersCommand(context_);
    addCarersLock(context_);
    addWindowCommands();
    serveScreenReaders(context_);
    makeMenuBar();
    showOrHideToolBar();
    links_.link(oneSwitch_);

    connect(&stage_, &Stage::choicesChanged, this, &MainWindow::showTitle);
    connect(&preferences_, &Preferences::changed, this, [this](const QString& key) {
        showOrHideToolBar();
        if (key == languageKey) {
            changeLanguage();
        }
    });
    openHome(context_);
    followFirstStep(context_);
    rateStoredWins(context_);
    if (arrival.greetedAfter) {
        greet(*arrival.greetedAfter);
    } else {
        QTimer::singleShot(0, this, [this] { offerRecoveredDrafts(context_); });
    }
    // The filter is installed last, because the window gets events while its members are being
    // made.
    installEventFilter(this);
    oneSwitch_.begin();
    dwell_.begin();
}

void MainWindow::greet(Access before) {
    TrialPrompt* greeting = makeGreeting(context_, before);
    const auto answered = std::make_shared<bool>(false);
    connect(greeting, &TrialPrompt::kept, this, [answered] { *answered = true; });
    // Whatever sweeps the greeting away is no answer either.
    const auto end = [this, answered] {
        emit greetingEnded(*answered);
        if (*answered) {
            offerRecoveredDrafts(context_);
        }
    };
    connect(greeting, &QObject::destroyed, this, end, Qt::QueuedConnection);
    stage_.ask(greeting);
}

void MainWindow::leave(const std::function<void()>& then) {
    place_.save();
    stage_.goHome([this, then] {
        if (saving_.mayQuit([this, then] { leave(then); })) {
            then();
        }
    });
}

void MainWindow::saveEverything() {
    stage_.page()->setInForeground(false);
    place_.save();
    preferences_.save();
    store_.database.catchUp();
    store_.database.backUp();
}

bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ActivationChange && !isActiveWindow()) {
        stage_.interrupt();
    } else if (event->type() == QEvent::WindowStateChange) {
        stage_.refresh();
    }
    return false;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    place_.save();
    if (preferences_.get(setting::locked)) {
        sayLocked(context_);
        event->ignore();
        return;
    }
    // Leaving the pages saves them. If something asks first, its answer closes the window again.
    const auto closeAgain = [this] { QTimer::singleShot(0, this, &QWidget::close); };
    if (!stage_.atHome()) {
        stage_.goHome(closeAgain);
    }
    event->setAccepted(stage_.atHome() && saving_.mayQuit(closeAgain));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (canOpen(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    openData(context_, *event->mimeData());
}

void MainWindow::addWindowCommands() {
    commands_.add({"app.quit", QT_TRANSLATE_NOOP("Commands", "&Quit"), Menu::File, 90, "Ctrl+Q"},
                  {[this] { quitWithCare(context_); }});
    commands_.add(
        {"view.fullScreen", QT_TRANSLATE_NOOP("Commands", "&Full screen"), Menu::View, 80, "F11"},
        {.run = [this] { place_.toggleFullScreen(); },
         .checked = [this] { return isFullScreen(); }});
    commands_.addToggle({"view.toolBar", QT_TRANSLATE_NOOP("Commands", "&Toolbar"), Menu::View, 80},
                        showToolBar);
    commands_.add(
        {menuCommand, QT_TRANSLATE_NOOP("Commands", "All &commands"), Menu::Help, -10, "M; Menu"},
        {[this] { stage_.ask(makeMenuPrompt(context_)); }});
}

void MainWindow::makeMenuBar() {
    fillMenuBar(*menuBar(), commands_);
    for (const QMenu* menu : menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly)) {
        connect(menu, &QMenu::aboutToShow, this,
                [this] { stage_.setAway(Stage::Away::InMenu, true); });
        connect(menu, &QMenu::aboutToHide, this,
                [this] { stage_.setAway(Stage::Away::InMenu, false); });
    }
}

/// Most players never ask for the toolbar, so it is made when it is first wanted.
void MainWindow::showOrHideToolBar() {
    const bool wanted = preferences_.get(showToolBar) && !preferences_.boardOnly();
    if (auto* toolBar = findChild<QToolBar*>({}, Qt::FindDirectChildrenOnly)) {
        toolBar->setVisible(wanted);
    } else if (wanted) {
        addToolBar(makeToolBar(commands_));
    }
}

std::vector<SettingsTab> MainWindow::settingsTabs() {
    SettingsTab access = switchSettings(oneSwitch_);
    access.sections.insert(preferences_.dwelling() ? access.sections.begin()
                                                   : access.sections.end(),
                           dwellSettings(dwell_));
    const SettingsSection forCarers{tr("For a carer"), [this](SettingRows& rows) {
                                        addFirstStepRows(context_, rows);
                                        addLockRows(context_, rows);
                                    }};
    // A carer finds it at the top, and it stays out of the way of a player's own scan.
    const bool byPlayer = preferences_.get(setting::oneSwitch) || preferences_.dwelling();
    access.sections.insert(byPlayer ? access.sections.end() : access.sections.begin(), forCarers);
    return {{"general",
             tr("General"),
             {lookSettings(), playSettings(), mouseSettings(), previewSettings(), soundSettings(),
              languageSettings(preferences_)}},
            {"keys",
             tr("Keys and gamepad"),
             {keySettings(context_), buttonSettings(context_, gamepad_),
              stickSettings(context_, gamepad_)}},
            access};
}

/// Pages read their texts when they are made, so a change of language makes them again.
void MainWindow::changeLanguage() {
    language_->use(preferences_.value(languageKey).toString());
    commands_.relabel();
    makeMenuBar();
    stage_.goHome([this] {
        openHome(context_);
        stage_.run(command::settings);
    });
}

void MainWindow::showTitle() {
    // "[*]" in a window title is a placeholder unless doubled.
    const QString player =
        players_.others().empty() ? QString() : Players::nameOf(players_.current());
    const QString title =
        wording::joined({stage_.page()->windowTitle(), player}).replace("[*]", "[*][*]");
    // Under Wayland, Qt does not put the program's name in an empty title.
    setWindowTitle(title.isEmpty() ? QGuiApplication::applicationDisplayName() : title);
}

} // namespace flagday::ui

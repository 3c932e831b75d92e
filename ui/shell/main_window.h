#pragma once

#include "ui/access/one_switch.h"
#include "ui/devices/double_clicks.h"
#include "ui/devices/gamepad.h"
#include "ui/devices/keyboard.h"
#include "ui/dwell/dwell_control.h"
#include "ui/kit/controls/setting_rows.h"
#include "ui/kit/players.h"
#include "ui/preview/preview.h"
#include "ui/shell/appearance.h"
#include "ui/shell/board_only.h"
#include "ui/shell/feature_links.h"
#include "ui/shell/saving_guard.h"
#include "ui/shell/window_place.h"
#include "ui/sound/sound.h"
#include "ui/wording/language.h"

#include <QMainWindow>

namespace flagday::ui {

/// Whose window is to be made.
struct Arrival {
    /// Without one, it is whoever played last.
    std::optional<storage::PlayerId> player;
    /// The way of playing of whoever chose them, if they must first answer a greeting.
    std::optional<Access> greetedAfter;
};

/// Owns what the pages share, and joins the features together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const QString& dataFolder, Time& time, Random& seeds, const Arrival& arrival = {});

    Context& context() { return context_; }
    Gamepad& gamepad() { return gamepad_; }
    Sound& sound() { return sound_; }
    OneSwitch& oneSwitch() { return oneSwitch_; }

    /// For when the system ends the program: nothing is asked, and drafts are left to be recovered.
    void saveEverything();
    /// Saves and asks as closing does, and then calls `then` for another player to take over.
    void leave(const std::function<void()>& then);
    /// Takes this window's translations away, so that they do not show in the next one.
    void dropLanguage() { language_.reset(); }

signals:
    void greetingEnded(bool answered);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void greet(Access before);
    void addWindowCommands();
    void makeMenuBar();
    void showOrHideToolBar();
    void changeLanguage();
    std::vector<SettingsTab> settingsTabs();
    void showTitle();

    Players players_;
    Preferences preferences_;
    std::optional<wording::Language> language_;
    WindowPlace place_{preferences_, *this};
    Appearance appearance_{preferences_, *this};
    storage::Store store_;
    CommandTable commands_{preferences_};
    PageEvents events_;
    JobPool jobs_;
    FeatureLinks links_{context_, gamepad_, sound_};
    Context context_;
    Stage stage_;
    SavingGuard saving_{context_};
    Keyboard keyboard_{context_};
    DoubleClicks doubleClicks_;
    Gamepad gamepad_{context_};
    Sound sound_{context_};
    OneSwitch oneSwitch_{context_, *this};
    DwellControl dwell_{context_, *this};
    Preview preview_{context_, *this};
    BoardOnly boardOnly_{context_, *this, place_};
};

} // namespace flagday::ui

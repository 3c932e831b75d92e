#include "ui/preview/preview.h"

#include "ui/art/icons.h"
#include "ui/board/board_page.h"
#include "ui/kit/controls/setting_rows.h"
#include "ui/kit/files/file_chooser.h"
#include "ui/preview/atari_page.h"
#include "ui/preview/commands.h"
#include "ui/preview/inspector/inspector_page.h"
#include "ui/preview/playable_tv.h"

#include <QBuffer>
#include <QMainWindow>

namespace flagday::ui {
namespace {

constexpr int viewMenuSection = 40;
constexpr int consoleMenuSection = 41;
constexpr int savedPictureHeight = 4 * atari::Frame::height;

} // namespace

Preview::Preview(Context& context, QMainWindow& window)
    : context_(context), live_(new LiveScreen(context)), dock_(context, *live_) {
    // It must last as long as the pages, which may hold a television.
    live_->setParent(&context.stage);
    window.addDockWidget(Qt::RightDockWidgetArea, &dock_);
    addCommands();
    connect(live_, &LiveScreen::pictureChanged, this, &Preview::place);
    connect(&dock_, &PreviewDock::shownChanged, this, &Preview::place);
    connect(&context.stage, &Stage::surfaceChanged, this, &Preview::place);
    connect(&context.preferences, &Preferences::changed, this, &Preview::place);
}

void Preview::addCommands() {
    CommandTable& commands = context_.commands;
    Preferences& preferences = context_.preferences;
    commands.add({command::showPreview, QT_TRANSLATE_NOOP("Commands", "Show the &television"),
                  Menu::Television, viewMenuSection, "F6"},
                 {.run = [this] { toggle(); },
                  .checked =
                      [this] {
                          return context_.preferences.get(setting::showPreview) && !dock_.gaveWay();
                      }});
    commands.addToggle({command::pinPreview,
                        QT_TRANSLATE_NOOP("Commands", "Show it even beside a wide board"),
                        Menu::Television, viewMenuSection},
                       setting::pinPreview);
    commands.addToggle({command::zoomTv, QT_TRANSLATE_NOOP("Commands", "Zoom in on it"),
                        Menu::Television, viewMenuSection},
                       setting::zoomTv);
    commands.add({command::playOnTv, QT_TRANSLATE_NOOP("Commands", "Play on the tele&vision"),
                  Menu::Television, viewMenuSection, "F7", icons::television},
                 {[&preferences] {
                      preferences.set(setting::playOnTv, !preferences.get(setting::playOnTv));
                  },
                  [this] { return qobject_cast<BoardPage*>(context_.stage.page()) != nullptr; },
                  [&preferences] { return preferences.get(setting::playOnTv); }});
    commands.add({command::inspect, QT_TRANSLATE_NOOP("Commands", "&Look inside the Atari"),
                  Menu::Television, viewMenuSection, "F9"},
                 {[this] { inspect(); }});
    commands.add({command::saveTvPicture,
                  QT_TRANSLATE_NOOP("Commands", "&Save the Atari's picture…"), Menu::Television,
                  viewMenuSection},
                 {[this] { savePicture(); }, [this] { return live_->picture().has_value(); }});
    commands.add({command::atariStart, QT_TRANSLATE_NOOP("Commands", "Press START"),
                  Menu::Television, consoleMenuSection, "Alt+1"});
    commands.add({command::atariSelect, QT_TRANSLATE_NOOP("Commands", "Press SELECT"),
                  Menu::Television, consoleMenuSection, "Alt+2"});
    commands.add({command::atariOption, QT_TRANSLATE_NOOP("Commands", "Press OPTION"),
                  Menu::Television, consoleMenuSection, "Alt+3"});
}

/// If the television was hidden to make room for the board, asking for it also pins it.
void Preview::toggle() {
    Preferences& preferences = context_.preferences;
    const bool show = dock_.gaveWay() || !preferences.get(setting::showPreview);
    preferences.set(setting::showPreview, show);
    preferences.set(setting::pinPreview, dock_.gaveWay());
}

void Preview::place() {
    auto* page = qobject_cast<BoardPage*>(context_.stage.page());
    const bool bare = page != nullptr && page->subject().live && context_.preferences.boardOnly();
    const bool onBoard = page != nullptr && !bare && context_.preferences.get(setting::playOnTv);
    if (page != nullptr) {
        auto* standIn = page->panel().findChild<PlayableTv*>();
        page->setTall(onBoard);
        if (!onBoard) {
            delete standIn;
        } else if (standIn == nullptr) {
            standIn = new PlayableTv(context_, *live_, page->panel());
            QPushButton* leave = makeButton(
                tr("Leave the television"), [this] { context_.stage.run(command::playOnTv); },
                icons::television);
            leave->setFocusPolicy(Qt::NoFocus);
            connect(standIn, &QObject::destroyed, leave, &QObject::deleteLater);
            page->addBelowButtons(leave);
        }
    }
    dock_.setWanted(live_->picture() && !onBoard && !bare &&
                    !context_.stage.page()->standsAlone() &&
                    context_.preferences.get(setting::showPreview));
    dock_.setEnabled(context_.stage.surface() == context_.stage.page());
    live_->setWatched(onBoard || !dock_.isHidden());
}

void Preview::inspect() {
    // Another page stops a game's clock, so it must not show a board that is still to be solved.
    const PageSubject& subject = context_.stage.page()->subject();
    const bool secret = subject.over && !subject.over();
    const auto* atari = qobject_cast<AtariPage*>(context_.stage.page());
    context_.stage.open(new InspectorPage(context_, live_->picture(), secret,
                                          atari != nullptr ? &atari->machine() : nullptr));
}

void Preview::savePicture() {
    const atari::Television television = televisionOf(context_.preferences);
    QBuffer png;
    tubeImage(live_->catchUp().frame(), television, tubeSize(television.tv, savedPictureHeight))
        .save(&png, "PNG");
    chooseFile(context_, {tr("Save the Atari's picture"),
                          tr("Pictures"),
                          {"*.png"},
                          "atari.png",
                          [&context = context_, bytes = png.data()](const QString& path) {
                              saveFile(context, path, bytes);
                          }});
}

SettingsSection previewSettings() {
    return {Preview::tr("Television"), [](SettingRows& rows) {
                rows.options(Preview::tr("Standard"), setting::tv, {"PAL", "NTSC"});
                rows.toggle(Preview::tr("Blend colours between lines, as a PAL set does"),
                            setting::palBlending);
                rows.toggle(Preview::tr("Scan lines"), setting::scanLines);
            }};
}

} // namespace flagday::ui

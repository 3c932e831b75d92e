#include "ui/play/replay/replay_tray.h"

#include "ui/art/icons.h"
#include "ui/art/progress_icons.h"
#include "ui/art/review_icons.h"
#include "ui/board/board_panel.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/stage/control_tree.h"
#include "ui/play/commands.h"
#include "ui/play/hint_overlay.h"

namespace flagday::ui {

void addReviewCommands(CommandTable& commands) {
    const auto add = [&](const char* id, const char* text, const char* keys) {
        commands.add({id, text, Menu::Game, 25, keys});
    };
    add(command::toStart, QT_TRANSLATE_NOOP("Commands", "To the start"), "Home");
    add(command::previousMark, QT_TRANSLATE_NOOP("Commands", "Previous mark"), ",");
    add(command::nextMark, QT_TRANSLATE_NOOP("Commands", "Next mark"), ".");
    add(command::toEnd, QT_TRANSLATE_NOOP("Commands", "To the end"), "End");
    add(command::playOn, QT_TRANSLATE_NOOP("Commands", "Play on from here"), "");
}

ReplayTray::ReplayTray(Context& context, const GameView& game, bool comparable)
    : context_(context), place_(makeCentred({}, TextStyle::Quiet)),
      comment_(makeCentred({}, TextStyle::Large)),
      play_(commandButton(icons::pause, tr("Play or pause"), command::pause)) {
    comment_->setObjectName("comment");
    words()->addWidget(comment_);
    words()->addWidget(place_);
    add(commandButton(icons::stepBack, tr("To the start"), command::toStart));
    QWidget* previousMark =
        add(commandButton(icons::previousMark, tr("Previous mark"), command::previousMark));
    QWidget* previousMove = add(commandButton(icons::undo, tr("Previous move"), command::undo));
    repeatInScan(add(play_));
    makeOpposites(previousMove, add(commandButton(icons::redo, tr("Next move"), command::redo)));
    makeOpposites(previousMark,
                  add(commandButton(icons::nextMark, tr("Next mark"), command::nextMark)));
    add(commandButton(icons::stepOn, tr("To the end"), command::toEnd));
    hint_ = add(commandButton(icons::bulb, tr("Hint"), command::hint));
    repeatInScan(hint_);
    if (game.hasVerb(command::odds)) {
        add(commandButton(icons::percent, tr("Show the odds"), command::odds));
    }
    if (comparable) {
        add(commandButton(icons::route, tr("Compare with par"), command::compare));
    }
    add(makeButton(tr("Play on"), [this] { context_.stage.run(command::playOn); }));
}

void ReplayTray::setWords(const QString& place, const QString& comment,
                          const QString& richComment) {
    place_->setText(place);
    showWords(*comment_, comment, richComment);
}

void ReplayTray::setHintName(const QString& name) {
    hint_->setAccessibleName(name);
    hint_->setText(' ' + name + ' ');
}

void ReplayTray::setPlaying(bool playing) {
    play_->setIcon(icons::icon(playing ? icons::pause : icons::play));
}

/// It stays enabled with nothing to do, so that the focus and the scan keep their places.
QPushButton* ReplayTray::commandButton(Sprite icon, const QString& name, const char* id) {
    QPushButton* button = makeIconButton(icon, name, [this, id] { context_.stage.run(id); });
    if (!context_.commands.find(id)->keys.isEmpty()) {
        button->setToolTip(QString("%1 (%2)").arg(name, context_.commands.keyName(id)));
    }
    return button;
}

} // namespace flagday::ui

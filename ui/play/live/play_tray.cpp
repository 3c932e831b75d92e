#include "ui/play/live/play_tray.h"

#include "core/rwb/picture.h"
#include "ui/art/icons.h"
#include "ui/board/rule_sheet.h"
#include "ui/games/game_view.h"
#include "ui/kit/controls/widgets.h"
#include "ui/wording/games.h"

#include <QStyle>

namespace flagday::ui {

PlayTray::PlayTray(Context& context, const GameSession& session, const PlayHints& hints,
                   const BoardPanel& board)
    : context_(context), session_(session), hints_(hints), board_(board),
      words_(makeCentred({}, TextStyle::Large)), controls_(makeCentred({}, TextStyle::Quiet)),
      verb_(viewOf(session.game()).hasVerb(command::flagMode)
                ? addButton(tr("Flag mode"), icons::flag, command::flagMode)
                : addButton(tr("Flip"), icons::flip, command::flip)) {
    words_->setObjectName("message");
    words()->addWidget(words_);
    words()->addWidget(controls_);
    for (const Job* job : hints.jobs()) {
        words()->addWidget(makeProgressBar(*job));
    }
    verb_->setCheckable(verb_->objectName() == command::flagMode);
    addButton(tr("Undo"), icons::undo, command::undo);
    addButton(tr("Restart"), icons::restart, command::restart);
    hint_ = addButton(tr("Hint"), icons::bulb, command::hint);
    connect(&hints, &PlayHints::changed, this, &PlayTray::redraw);
    connect(&context.stage, &Stage::choicesChanged, this, &PlayTray::redraw);
    connect(&context.stage, &Stage::deviceChanged, this, &PlayTray::redraw);
    redraw();
}

QPushButton* PlayTray::addButton(const QString& text, Sprite icon, const char* id) {
    QPushButton* button = add(makeCommandButton(context_, text, id, icon));
    // The keys stay with the board.
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

void PlayTray::redraw() {
    const bool hemmedIn = rwb::isHemmedIn(board_.picture());
    const QString hopeless = tr("Every square is shown, and this board cannot be won.");
    const QString note = QString::fromStdString(session_.puzzle().note);
    // A daily board may be a player's first with white squares.
    const bool begins = session_.round().moves().size() <= 2;
    const QString tip = hemmedIn ? tr("Hemmed in? Flip!")
                        : begins && board_.picture().tiles.count(Tile::White) > 0
                            ? tr("Every square is red or blue, but stays white until you try it.")
                            : QString();
    const QString words = hints_.hinting()                                     ? hints_.words()
                          : board_.picture().header.status == Status::Hopeless ? hopeless
                          : note.isEmpty()                                     ? tip
                                                                               : note;
    if (words == hopeless && words_->text() != hopeless) {
        emit context_.events.announced(hopeless);
    }
    words_->setText(words);
    words_->setHidden(words.isEmpty());
    // The controls are told only for the first few moves, and give way to a hint.
    controls_->setText(
        wording::joined(controlHints(context_, session_.game(), session_.settings().rules,
                                     context_.stage.device(), session_.flagging())));
    controls_->setHidden(hints_.hinting() || !begins);

    verb_->setChecked(session_.flagging());
    if (const bool wanted = hemmedIn || hints_.advisesFlip();
        verb_->property("beckons").toBool() != wanted) {
        verb_->setProperty("beckons", wanted);
        style()->polish(verb_);
    }
    hint_->setAccessibleName(hints_.hasNextStep() ? tr("Next step") : tr("Hint"));
    hint_->setText(' ' + hint_->accessibleName());
}

} // namespace flagday::ui

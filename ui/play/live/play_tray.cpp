#include "ui/play/live/play_tray.h"

#include "core/rwb/picture.h"
#include "ui/art/editor_icons.h"
#include "ui/art/icons.h"
#include "ui/art/library_icons.h"
#include "ui/board/rule_sheet.h"
#include "ui/games/game_view.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/stage/control_tree.h"
#include "ui/play/commands.h"
#include "ui/play/hint_overlay.h"
#include "ui/wording/advice.h"
#include "ui/wording/cells.h"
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
    if (viewOf(session.game()).hasVerb(command::pencil) && session.isPuzzle() &&
        !hints.lesson().basic) {
        pencil_ = addButton(tr("Pencil"), editor_icons::pencil, command::pencil);
        pencil_->setCheckable(true);
    }
    addButton(tr("Undo"), icons::undo, command::undo);
    restart_ = addButton(tr("Restart"), icons::restart, command::restart);
    if (pencil_ != nullptr) {
        rubOut_ = addButton(tr("Rub out"), icons::dustbin, command::rubOut);
    }
    connect(&session, &GameSession::moved, this,
            [this](Move, Event event) { slipped_ = event == Event::Slipped; });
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

bool PlayTray::begins() const {
    return session_.round().moves().size() <= 2;
}

QString PlayTray::standingWords() const {
    const Picture& picture = board_.picture();
    const Lesson::Step* step = hints_.lesson().stepFor(picture);
    if (picture.header.status == Status::Hopeless) {
        return tr("Every square is shown, and this board cannot be won.");
    }
    if (slipped_ || (step != nullptr && !step->text.isEmpty())) {
        return slipped_ ? wording::slipNews() : step->text;
    }
    if (!session_.puzzle().note.empty()) {
        return QString::fromStdString(session_.puzzle().note);
    }
    // A daily board may be a player's first with white squares.
    return rwb::isHemmedIn(picture) ? tr("Hemmed in? Flip!")
           : begins() && picture.tiles.count(Tile::White) > 0
               ? tr("Every square is red or blue, but stays white until you try it.")
               : QString();
}

/// The controls are told only for the first few moves and the first lessons, and give way to a
/// hint.
QString PlayTray::quietWords() const {
    if (hints_.showing()) {
        return tr("The game is showing you the way. Make a move or ask for a hint to stop it.");
    }
    if (hints_.hinting()) {
        return hints_.place();
    }
    if (session_.pencilling()) {
        return tr("Choose a tile once for “maybe safe” and twice for “maybe a mine”. A number that "
                  "cannot be met is struck out.");
    }
    return begins() || hints_.lesson().basic
               ? wording::joined(controlHints(context_, session_.game(), session_.settings().rules,
                                              context_.stage.device(), session_.flagging()))
               : QString();
}

void PlayTray::announceNews() {
    const Lesson::Step* step = hints_.lesson().stepFor(board_.picture());
    const QString news = board_.picture().header.status == Status::Hopeless ? standingWords()
                         : step != nullptr
                             ? (step->text + ' ' + wording::cellsOf(step->marks)).trimmed()
                             : QString();
    if (std::exchange(news_, news) != news && !news.isEmpty()) {
        emit context_.events.announced(news);
    }
}

void PlayTray::redraw() {
    const bool hemmedIn = rwb::isHemmedIn(board_.picture());
    // A guide lets its lesson speak first.
    const bool hinting =
        hints_.hinting() && !(hints_.guiding() && session_.round().moves().empty());
    hinting ? showWords(*words_, hints_.words(), hints_.richWords())
            : showWords(*words_, standingWords());
    showWords(*controls_, quietWords());
    announceNews();
    verb_->setChecked(session_.flagging());
    if (pencil_ != nullptr) {
        pencil_->setChecked(session_.pencilling());
        rubOut_->setVisible(session_.pencilling());
        restart_->setHidden(session_.pencilling());
    }
    if (const bool wanted = hemmedIn || hints_.advisesFlip();
        verb_->property("beckons").toBool() != wanted) {
        verb_->setProperty("beckons", wanted);
        style()->polish(verb_);
    }
    // A proof is read a line at a press. A walked game's hint has only one.
    const bool proofComes =
        hints_.jobs().front()->running() && board_.picture().pointer != Pointer::Player;
    repeatInScan(hint_, proofComes || hints_.hasNextStep());
    hint_->setAccessibleName(hints_.buttonName());
    hint_->setText(' ' + hint_->accessibleName());
}

} // namespace flagday::ui

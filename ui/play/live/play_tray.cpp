#include "ui/play/live/play_tray.h"

#include "core/rwb/picture.h"
#include "ui/art/icons.h"
#include "ui/board/rule_sheet.h"
#include "ui/games/game_view.h"
#include "ui/play/commands.h"
#include "ui/wording/games.h"

#include <QAction>
#include <QProgressBar>
#include <QStyle>

namespace flagday::ui {

PlayTray::PlayTray(Context& context, const GameSession& session, const PlayHints& hints,
                   const BoardPanel& board)
    : context_(context), session_(session), hints_(hints), board_(board),
      controls_(makeParagraph({}, TextStyle::Quiet)), advice_(makeParagraph({})),
      hopeless_(makeParagraph(tr("Every square is shown, and this board cannot be won."),
                              TextStyle::Warning)) {
    advice_->setObjectName("coach");
    hopeless_->setObjectName("hopeless");
    hopeless_->hide();
    for (QLabel* label : {controls_, advice_, hopeless_}) {
        words()->addWidget(label, 1);
    }
    for (const Job* job : hints.jobs()) {
        words()->addWidget(makeProgressBar(*job));
    }
    if (viewOf(session.game()).hasVerb(command::flagMode)) {
        buttons()->addWidget(makeModes());
    } else {
        flip_ = addButton(tr("Flip"), icons::flip, command::flip);
    }
    addButton(tr("Undo"), icons::undo, command::undo);
    hint_ = addButton(tr("Hint"), icons::bulb, command::hint);

    connect(&hints, &PlayHints::changed, this, &PlayTray::redraw);
    connect(&context.stage, &Stage::choicesChanged, this, &PlayTray::redraw);
    connect(&context.stage, &Stage::deviceChanged, this, &PlayTray::redraw);
    redraw();
}

/// Where it is narrow, icons stand in one line at the top, where no words can push them about.
void PlayTray::setShape(Shape shape) {
    Tray::setShape(shape);
    iconsOnly_ = shape == Shape::Narrow;
    if (iconsOnly_) {
        static_cast<QBoxLayout*>(layout())->setDirection(QBoxLayout::BottomToTop);
    }
    hint_->setMinimumWidth(iconsOnly_ ? 0 : ems(8.4));
    for (QPushButton* button : findChildren<QPushButton*>()) {
        style()->polish(styled(button, iconsOnly_ ? "icon" : ""));
    }
    redraw();
}

QPushButton* PlayTray::addButton(const QString& text, Sprite icon, const char* id) {
    QPushButton* button = makeCommandButton(context_, text, id, icon);
    // The keys stay with the board.
    button->setFocusPolicy(Qt::NoFocus);
    buttons()->addWidget(button);
    return button;
}

QWidget* PlayTray::makeModes() {
    QWidget* modes = makeTabs({tr("Dig"), tr("Flag")}, 0, [this](int index) {
        if (session_.flagging() != (index == 1)) {
            context_.stage.run(command::flagMode);
        }
    });
    modes->setObjectName(command::flagMode);
    modes->layout()->setSpacing(2);
    bool flags = false;
    for (QPushButton* mode : modes->findChildren<QPushButton*>()) {
        mode->setToolTip(mode->text());
        mode->setIcon(icons::icon(flags ? icons::flag : icons::broom));
        mode->setFocusPolicy(Qt::NoFocus);
        connect(&context_.stage, &Stage::choicesChanged, mode,
                [this, mode, flags] { mode->setChecked(session_.flagging() == flags); });
        flags = true;
    }
    return modes;
}

void PlayTray::redraw() {
    const bool hopeless = board_.picture().header.status == Status::Hopeless;
    if (hopeless && hopeless_->isHidden() && hints_.words().isEmpty()) {
        emit context_.events.announced(hopeless_->text());
    }
    advice_->setText(hints_.words());
    QStringList controls = controlHints(context_, session_.game(), session_.settings().rules,
                                        context_.stage.device(), session_.flagging());
    const bool hemmedIn = rwb::isHemmedIn(board_.picture());
    if (hemmedIn) {
        controls.prepend(tr("Hemmed in? Flip!"));
    }
    controls_->setText(wording::joined(controls));
    if (const bool wanted = hemmedIn || hints_.advisesFlip();
        flip_ != nullptr && flip_->property("beckons") != wanted) {
        flip_->setProperty("beckons", wanted);
        style()->polish(flip_);
    }
    advice_->setHidden(hints_.words().isEmpty());
    hopeless_->setHidden(!hopeless || !hints_.words().isEmpty());
    controls_->setHidden(hopeless || !hints_.words().isEmpty());
    hint_->setAccessibleName(hints_.hasNextStep() ? tr("Next step") : tr("Hint"));
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setText(iconsOnly_ ? QString() : ' ' + button->accessibleName());
    }
}

} // namespace flagday::ui

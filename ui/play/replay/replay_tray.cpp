#include "ui/play/replay/replay_tray.h"

#include "ui/art/icons.h"
#include "ui/art/review_icons.h"
#include "ui/board/board_panel.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/controls/widgets.h"
#include "ui/play/commands.h"

namespace flagday::ui {

void addReviewCommands(CommandTable& commands) {
    const auto add = [&](const char* id, const char* text, const char* keys) {
        commands.add({id, text, Menu::Game, 25, keys, {}, CommandSpec::Shown::WhenOffered});
    };
    add(command::toStart, QT_TRANSLATE_NOOP("Commands", "To the start"), "Home");
    add(command::previousMark, QT_TRANSLATE_NOOP("Commands", "Previous mark"), ",");
    add(command::nextMark, QT_TRANSLATE_NOOP("Commands", "Next mark"), ".");
    add(command::toEnd, QT_TRANSLATE_NOOP("Commands", "To the end"), "End");
    add(command::playOn, QT_TRANSLATE_NOOP("Commands", "Play on from here"), "");
}

ReplayTray::ReplayTray(Context& context, const GameView& game)
    : context_(context), place_(makeParagraph({}, TextStyle::Quiet)), comment_(makeParagraph({})),
      play_(commandButton(icons::pause, tr("Play or pause"), command::pause)),
      rows_(makeColumn({}, .25)) {
    comment_->setObjectName("comment");
    words()->addWidget(comment_, 1);
    words()->addWidget(place_);

    QHBoxLayout* transport =
        makeRow({commandButton(icons::stepBack, tr("To the start"), command::toStart),
                 commandButton(icons::previousMark, tr("Previous mark"), command::previousMark),
                 commandButton(icons::undo, tr("Previous move"), command::undo), play_,
                 commandButton(icons::redo, tr("Next move"), command::redo),
                 commandButton(icons::nextMark, tr("Next mark"), command::nextMark),
                 commandButton(icons::stepOn, tr("To the end"), command::toEnd)});
    QHBoxLayout* actionRow =
        makeRow({makeButton(
                     tr("Back"), [this] { context_.stage.back(); }, icons::left),
                 commandButton(icons::bulb, tr("Hint"), command::hint)});
    if (game.hasVerb(command::odds)) {
        actionRow->addWidget(commandButton(icons::percent, tr("Show the odds"), command::odds));
    }
    actionRow->addWidget(
        makeButton(tr("Play on from here"), [this] { context_.stage.run(command::playOn); }), 1);
    actionRow->addWidget(makeShareButton(context.stage));
    for (QHBoxLayout* row : {transport, actionRow}) {
        row->setSpacing(ems(.25));
        rows_->addLayout(row);
    }
    auto* box = static_cast<QBoxLayout*>(layout());
    box->setDirection(QBoxLayout::BottomToTop);
    box->setSpacing(ems(.15));
    box->addLayout(rows_);
    place_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
}

/// The buttons come first, where no words can push them about. A wide tray is also a low one, and
/// has room for only two lines under them.
void ReplayTray::setShape(Shape shape) {
    rows_->setDirection(shape == Shape::Narrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    QBoxLayout* home = shape == Shape::Wide ? rows_ : words();
    if (home->indexOf(place_) < 0) {
        rows_->removeWidget(place_);
        words()->removeWidget(place_);
        home->addWidget(place_, shape == Shape::Wide ? 1 : 0);
    }
}

void ReplayTray::setWords(const QString& place, const QString& comment) {
    place_->setText(place);
    comment_->setText(comment);
}

void ReplayTray::setPlaying(bool playing) {
    play_->setIcon(icons::icon(playing ? icons::pause : icons::play));
}

/// It stays enabled with nothing to do, so that the focus and the scan keep their places.
QPushButton* ReplayTray::commandButton(Sprite icon, const QString& name, const char* id) {
    QPushButton* button = makeIconButton(icon, name, [this, id] { context_.stage.run(id); });
    if (const QString key = context_.commands.keyName(id); !key.isEmpty()) {
        button->setToolTip(QString("%1 (%2)").arg(name, key));
    }
    return button;
}

} // namespace flagday::ui

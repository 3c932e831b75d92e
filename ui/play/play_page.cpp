#include "ui/play/play_page.h"

#include "core/sweeper/picture.h"
#include "ui/art/icons.h"
#include "ui/board/rule_sheet.h"
#include "ui/kit/control_tree.h"
#include "ui/kit/picked_deal.h"
#include "ui/play/commands.h"
#include "ui/play/debrief.h"
#include "ui/play/routes_page.h"
#include "ui/play/second_chance.h"
#include "ui/play/starter.h"
#include "ui/play/victory.h"
#include "ui/wording/deal_errors.h"
#include "ui/wording/games.h"

#include <QProgressBar>

namespace flagday::ui {

PlayPage::PlayPage(Context& context, std::unique_ptr<Match> match)
    : BoardPage(match->terms().origin == Origin::TestPlay ? "testPlay" : "play", context,
                match->puzzle()),
      match_(std::move(match)), referee_(new Referee(context, *match_, this)) {
    middle()->addWidget(makeProgressBar(match_->dealing()), 0, 0, Qt::AlignBottom);
    makeCoach();
    makePauseCard();
    offerCommands();
    followPar();
    setSubject({.puzzle = [this] { return match_->puzzle(); },
                .record = [this] { return match_->record(); },
                .over = [this] { return !playing(); },
                .live = true});
    focusOn(&panel().view());

    connect(match_.get(), &Match::changed, this, &PlayPage::redraw);
    connect(match_.get(), &Match::moved, this, [this](Move move) {
        showMove(move);
        emit refreshed();
    });
    connect(match_.get(), &Match::ended, this, &PlayPage::showEnding);
    connect(match_.get(), &Match::dealFailed, this, &PlayPage::offerRandomDeal);
    connect(&header(), &HeaderBar::smileyPressed, this, [this] {
        const bool dealt = match_->terms().origin == Origin::Dealt;
        this->context().stage.run(dealt ? command::newGame : command::restart);
    });
    connect(&panel(), &BoardPanel::pointed, match_.get(), &Match::notePointer);
    connect(&context.stage, &Stage::deviceChanged, this, &PlayPage::redraw);
    redraw();
}

void PlayPage::handle(const Action& action) {
    if (!isPassive(action)) {
        coach_->stopShowing();
    }
    const auto* act = std::get_if<Act>(&action);
    const bool chosen = act != nullptr && (act->verb == Verb::Use || act->verb == Verb::Release);
    if (banner_ != nullptr && banner_->justShown() &&
        (chosen || std::holds_alternative<Step>(action))) {
        return;
    }
    if (halted_) {
        if (chosen || std::holds_alternative<Back>(action)) {
            setHalted(false);
        }
    } else if (!playing() ||
               (action == Action(Back{}) && match_->terms().origin == Origin::TestPlay)) {
        Page::handle(action);
    } else if (const auto command = match_->handle(action)) {
        context().stage.run(command->id);
    }
}

void PlayPage::setAttended(bool attended) {
    attended_ = attended;
    match_->setPaused(halted_ || !attended_);
}

void PlayPage::interrupt() {
    if (match_->round().ticking() || match_->dealing().running()) {
        setHalted(true);
    }
}

void PlayPage::offerCommands() {
    const auto rewind = [this](MoveKind kind) {
        coach_->stopShowing();
        const bool counted = match_->recorded() && !match_->round().assisted();
        match_->play({kind});
        if (counted && match_->round().assisted()) {
            context().stage.notify(tr("With Undo, this game is assisted and enters no table."));
        }
    };
    const auto underWay = [this] { return playing() && match_->round().game().underWay(); };
    offer(command::pause, {[this] { setHalted(!halted_); }, underWay, [this] { return halted_; }});
    offer(giveUpCommand,
          {[this] { askToGiveUp(); }, [this] { return playing() && !match_->dealPending(); }});
    const auto inPlay = [this] { return playing() && !halted_; };
    if (catalog::infoOf(match_->game()).hasFlags) {
        offer(command::flagMode, {[this] { match_->setFlagging(!match_->flagging()); }, inPlay,
                                  [this] { return match_->flagging(); }});
        offer(command::nextNumber, {[this] { jumpToNumber(); }, inPlay});
    } else {
        offer(command::flip, {[this] { handle(Act{Verb::Mark}); }, inPlay});
        offer(command::upAndFire, {[this] { askToGiveUp(); }, inPlay});
    }
    const auto scanWait = [this] { return context().commands.find(command::think)->everywhere; };
    offer(command::think, {[this, scanWait] {
                               match_->forgiveScanSteps();
                               scanWait().run();
                           },
                           [scanWait, inPlay] { return inPlay() && scanWait().ready(); }});
    offer(command::undo, {[rewind] { rewind(MoveKind::Undo); },
                          [this] { return !halted_ && match_->round().canUndo(); }});
    offer(command::redo, {[rewind] { rewind(MoveKind::Redo); },
                          [this] { return !halted_ && match_->round().canRedo(); }});
    offer(command::editBoard, {[this] { editBoard(); }, [this] { return !match_->dealPending(); }});
    offer(command::nextBoard,
          {[this] { startPuzzle(context(), *next_); }, [this] { return next_ && !playing(); }});
    offer(command::restart,
          {[this] { abandonThen(tr("Restart"), [this] { startAgain(context(), *match_); }); }});
    offer(command::newGame, {[this] {
              if (match_->terms().origin == Origin::Dealt) {
                  abandonThen(tr("New game"), [this] { startDeal(context(), match_->request()); });
              } else {
                  startDeal(context(), PickedDeal(context().preferences, match_->game()).request());
              }
          }});
}

void PlayPage::makePauseCard() {
    pauseCard_ = styled(new Card, "sheet");
    QLabel* title = makeLabel(tr("Paused"), TextStyle::Title);
    title->setAlignment(Qt::AlignCenter);
    resume_ = makeButton(
        tr("Resume"), [this] { setHalted(false); }, icons::play);
    pauseCard_->setMinimumWidth(ems(13));
    pauseCard_->body()->addWidget(title);
    pauseCard_->body()->addWidget(styled(resume_, "primary"));
    pauseCard_->hide();
    middle()->addWidget(pauseCard_, 0, 0, Qt::AlignCenter);
}

void PlayPage::makeCoach() {
    coach_ = new Coach(context(), *match_, *this, [this] { return playing() && !halted_; });
    tray_ = new PlayTray(context(), *match_, *coach_, panel());
    showTray(tray_);
    connect(coach_, &Coach::overlayChanged, this, [this] {
        const Overlay overlay = coach_->overlay();
        panel().view().setOverlay(overlay);
        if (!overlay.marks.empty()) {
            panel().reveal(overlay.marks.back().cell);
        }
    });
}

void PlayPage::followPar() {
    if (!catalog::infoOf(match_->game()).ranksByMoves) {
        return;
    }
    const auto show = [this] {
        header().setPar(referee_->parToShow(), context().preferences.look());
    };
    show();
    connect(match_.get(), &Match::changed, this, show);
    connect(referee_, &Referee::parKnown, this, show);
    connect(referee_, &Referee::parKnown, this, &Surface::refreshed);
    const auto compare = [this] {
        context().stage.open(new RoutesPage(context(), match_->situation(), **referee_->par()));
    };
    offer(command::compare,
          {compare,
           [this] { return match_->round().outcome() == Outcome::Won && referee_->parToShow(); }});
}

void PlayPage::setHalted(bool halted) {
    halted_ = halted;
    pauseCard_->setVisible(halted);
    focusOn(halted ? static_cast<QWidget*>(resume_) : &panel().view());
    setAttended(attended_);
    emit refreshed();
}

void PlayPage::redraw() {
    if (playing() && (banner_ != nullptr || secondChance_ != nullptr)) {
        focusOn(&panel().view());
        showTray(tray_);
        (banner_ != nullptr ? std::exchange(banner_, nullptr)
                            : std::exchange(secondChance_, nullptr))
            ->deleteLater();
        minesShown_ = false;
    }
    panel().view().setFocusPolicy(playing() ? Qt::StrongFocus : Qt::NoFocus);
    // The scan has a frame of its own, which must be the only one.
    const Device device = context().stage.device();
    panel().view().item().setCursorFramed(
        device != Device::Switch &&
        (device != Device::Mouse || !context().preferences.get(setting::hideFrame)));
    setCaption(match_->puzzle(), match_->terms(), match_->round().assisted());
    showPicture(offersSecondChance() ? withMinesHidden(match_->picture(), panel().picture())
                                     : match_->picture());
}

bool PlayPage::offersSecondChance() const {
    const Round& round = match_->round();
    return round.outcome() == Outcome::Lost && !minesShown_ &&
           round.standing().back().kind != MoveKind::GiveUp &&
           (secondChance_ != nullptr || slipsEasily(context().stage.device()));
}

void PlayPage::jumpToNumber() {
    if (const auto number = sweeper::nextUnfinishedNumber(panel().picture())) {
        match_->moveCursor(*number);
    } else {
        context().stage.notify(tr("No number is unfinished."));
    }
}

void PlayPage::showEnding(const storage::Placing& placing) {
    if (offersSecondChance()) {
        secondChance_ = makeSecondChance(context(), *match_, [this, placing] {
            minesShown_ = true;
            std::exchange(secondChance_, nullptr)->deleteLater();
            redraw();
            showEnding(placing);
        });
        showTray(secondChance_, "lost");
        focusOn(firstControl(secondChance_));
        emit refreshed();
        return;
    }
    minesShown_ = true;
    const bool won = match_->round().outcome() == Outcome::Won;
    next_ = won && match_->terms().origin == Origin::Designed
                ? context().navigator.boardAfter(match_->puzzle().board)
                : std::nullopt;
    banner_ = new Banner(context(), *match_, *referee_, placing, next_.has_value());
    if (const auto* debrief = banner_->findChild<Debrief*>()) {
        connect(debrief, &Debrief::lit, this, [this](const Overlay& lights) {
            if (!playing()) {
                panel().view().setOverlay(lights);
            }
        });
    }
    showTray(banner_, won ? "won" : "lost");
    focusOn(banner_->firstFocus());
    if (won) {
        middle()->addWidget(new Victory(context(), *match_, *referee_), 0, 0);
    }
    emit context().events.announced(banner_->summary());
    emit refreshed();
}

void PlayPage::askToGiveUp() {
    auto* prompt =
        new Prompt(tr("Give up?"), match_->recorded() ? tr("It counts as a loss.") : QString());
    prompt->setObjectName("giveUp");
    prompt->addAnswer(tr("Keep playing"));
    prompt->addAnswer(tr("Give up"), [this] {
        setHalted(false);
        match_->play({MoveKind::GiveUp});
    });
    prompt->addAnswer(tr("Leave it for later"), [this] { emit closeRequested(); });
    context().stage.ask(prompt);
}

void PlayPage::editBoard() {
    if (match_->terms().origin == Origin::TestPlay) {
        context().stage.back();
        return;
    }
    const auto edit = [this] {
        context().navigator.edit(match_->puzzle(), context().store.homes.of(match_->puzzle()));
    };
    if (!playing() || match_->round().assisted()) {
        edit();
        return;
    }
    auto* prompt =
        new Prompt(tr("Edit this board?"),
                   tr("The editor shows the whole board, so this game will count as assisted."));
    prompt->setObjectName("editAssists");
    prompt->addAnswer(tr("Edit"), edit);
    prompt->addAnswer(tr("Keep playing"));
    context().stage.ask(prompt);
}

void PlayPage::abandonThen(const QString& answer, const std::function<void()>& then) {
    const auto abandon = [this, then] {
        match_->abandon();
        then();
    };
    Preferences& preferences = context().preferences;
    // A slip must not cost even a few moves.
    const bool slips = slipsEasily(context().stage.device());
    if (!match_->atStake() ||
        !(slips || (match_->farAlong() && preferences.get(setting::askBeforeAbandoning)))) {
        abandon();
        return;
    }
    auto* prompt = new Prompt(tr("Leave this game?"), tr("It counts as a loss."));
    prompt->setObjectName("abandon");
    if (slips) {
        prompt->addAnswer(tr("Keep playing"));
        prompt->addAnswer(answer, abandon);
    } else {
        prompt->body()->addWidget(
            makeToggle(tr("Do not ask again"), false, [&preferences](bool never) {
                preferences.set(setting::askBeforeAbandoning, !never);
            }));
        prompt->addAnswer(answer, abandon);
        prompt->addAnswer(tr("Keep playing"));
    }
    context().stage.ask(prompt);
}

void PlayPage::offerRandomDeal(const catalog::DealError& error) {
    auto* prompt = new Prompt(tr("No fair board was found"), wording::describe(error));
    prompt->setObjectName("noFairBoard");
    prompt->addAnswer(tr("Play a random deal"), [this] {
        catalog::DealRequest request = match_->request();
        request.deal = Deal::Random;
        match_->abandon();
        startDeal(context(), request);
    });
    prompt->addCancel();
    context().stage.ask(prompt);
}

} // namespace flagday::ui

#include "ui/play/live/play_page.h"

#include "core/storage/library/save_targets.h"
#include "core/sweeper/picture.h"
#include "ui/art/icons.h"
#include "ui/board/rule_sheet.h"
#include "ui/games/game_view.h"
#include "ui/games/picked_deal.h"
#include "ui/kit/stage/control_tree.h"
#include "ui/play/commands.h"
#include "ui/play/ending/routes_page.h"
#include "ui/play/ending/second_chance.h"
#include "ui/play/ending/win_animation.h"
#include "ui/play/live/start_game.h"
#include "ui/play/replay/replay_page.h"
#include "ui/wording/errors/deal_errors.h"
#include "ui/wording/games.h"

#include <QProgressBar>

namespace flagday::ui {

PlayPage::PlayPage(Context& context, std::unique_ptr<GameSession> session,
                   const std::optional<Lesson>& lesson)
    : BoardPage(session->settings().origin == Origin::TestPlay ? "testPlay" : "play", context,
                session->puzzle(), session->settings().rules),
      session_(std::move(session)), parTracker_(new ParTracker(context, *session_, this)),
      isLesson_(lesson.has_value()) {
    if (isLesson_) {
        hideClock();
    }
    middle()->addWidget(makeProgressBar(session_->dealing()), 0, 0, Qt::AlignBottom);
    makeHints(lesson.value_or(Lesson()));
    makePauseCard();
    offerCommands();
    offerVerbs();
    followPar();
    setSubject({.puzzle = [this] { return session_->puzzle(); },
                .record = [this] { return session_->record(); },
                .over = [this] { return !playing(); },
                .live = true});
    focusOn(&panel().view());

    connect(session_.get(), &GameSession::changed, this, &PlayPage::redraw);
    connect(session_.get(), &GameSession::moved, this, [this](Move move, Event event) {
        justSlipped_ = event == Event::Slipped;
        showMove(move);
        emit refreshed();
    });
    connect(session_.get(), &GameSession::ended, this, &PlayPage::followEnding);
    connect(session_.get(), &GameSession::dealFailed, this, &PlayPage::offerRandomDeal);
    connect(&header(), &HeaderBar::smileyPressed, this, [this] {
        const bool dealt = session_->settings().origin == Origin::Dealt;
        this->context().stage.run(dealt ? command::newGame : command::restart);
    });
    connect(&panel(), &BoardPanel::pointed, session_.get(), &GameSession::notePointer);
    connect(&context.stage, &Stage::deviceChanged, this, &PlayPage::redraw);
    redraw();
}

void PlayPage::endWith(Tray* ending) {
    stopped_ = true;
    phase_ = Phase::Ended;
    ending_ = ending;
    hints_->reconsider();
    showTray(ending);
    redraw();
    focusOn(firstControl(ending));
    emit context().events.announced(wordsIn(ending->words()).join(' '));
    emit refreshed();
}

void PlayPage::handle(const Action& action) {
    if (!isPassive(action)) {
        hints_->stopShowing();
    }
    const auto* act = std::get_if<Act>(&action);
    const bool chosen = act != nullptr && (act->verb == Verb::Use || act->verb == Verb::Release);
    if (const auto* result = qobject_cast<ResultPanel*>(ending_);
        result != nullptr && result->justShown() &&
        (chosen || std::holds_alternative<Step>(action))) {
        return;
    }
    if (phase_ == Phase::Paused) {
        if (chosen || std::holds_alternative<Back>(action)) {
            setPaused(false);
        }
    } else if (!playing() ||
               (action == Action(Back{}) && session_->settings().origin == Origin::TestPlay)) {
        Page::handle(action);
    } else if (const auto command = session_->handle(action)) {
        context().stage.run(command->id);
    }
}

void PlayPage::setInForeground(bool inForeground) {
    session_->setPaused(phase_ == Phase::Paused || !inForeground);
}

void PlayPage::interrupt() {
    if (session_->round().ticking() || session_->dealing().running()) {
        setPaused(true);
    }
}

void PlayPage::offerCommands() {
    const auto rewind = [this](MoveKind kind) {
        hints_->stopShowing();
        // The player means the slip, and would lose the good move before it.
        if (kind == MoveKind::Undo && std::exchange(justSlipped_, false)) {
            context().stage.notify(tr("A slip cannot be taken back. Just play on."));
            return;
        }
        const bool counted = session_->recorded() && !session_->round().assisted();
        session_->play({kind});
        if (counted && session_->round().assisted()) {
            context().stage.notify(tr("After Undo, this game can be no high score."));
        }
    };
    const auto underWay = [this] { return playing() && session_->round().game().underWay(); };
    const auto paused = [this] { return phase_ == Phase::Paused; };
    offer(command::pause, {[this, paused] { setPaused(!paused()); }, underWay, paused});
    offer(giveUpCommand,
          {[this] { askToGiveUp(); }, [this] { return playing() && !session_->dealPending(); }});
    offer(command::undo,
          {[rewind] { rewind(MoveKind::Undo); },
           [this, paused] { return !paused() && !stopped_ && session_->round().canUndo(); }});
    offer(command::redo,
          {[rewind] { rewind(MoveKind::Redo); },
           [this, paused] { return !paused() && !stopped_ && session_->round().canRedo(); }});
    offer(command::editBoard,
          {[this] { editBoard(); }, [this] { return !session_->dealPending(); }});
    offer(command::nextBoard,
          {[this] { startPuzzle(context(), *next_); }, [this] { return next_ && !playing(); }});
    offer(command::review,
          {[this] { context().stage.open(new ReplayPage(context(), session_->record())); },
           [this] { return session_->round().outcome() != Outcome::Open; }});
    offer(command::restart,
          {[this] { abandonThen(tr("Restart"), [this] { startAgain(context(), *session_); }); }});
    offer(
        command::newGame, {[this] {
            if (session_->settings().origin == Origin::Dealt) {
                abandonThen(tr("New game"), [this] { startDeal(context(), session_->request()); });
            } else {
                startDeal(context(), PickedDeal(context().preferences, session_->game()).request());
            }
        }});
}

void PlayPage::offerVerbs() {
    const auto inPlay = [this] { return phase_ == Phase::Playing; };
    const auto offerVerb = [this](const char* id, CommandHandler handler) {
        if (viewOf(session_->game()).hasVerb(id)) {
            offer(id, std::move(handler));
        }
    };
    offerVerb(command::flagMode, {[this] { session_->setFlagging(!session_->flagging()); }, inPlay,
                                  [this] { return session_->flagging(); }});
    if (session_->isPuzzle() && viewOf(session_->game()).hasVerb(command::pencil)) {
        offer(command::pencil, {[this] { session_->setPencilling(!session_->pencilling()); },
                                inPlay, [this] { return session_->pencilling(); }});
        offer(command::rubOut, {[this] { session_->play({MoveKind::RubOut}); }, inPlay});
    }
    offerVerb(command::nextNumber, {[this] { jumpToNumber(); }, inPlay});
    offerVerb(command::flip, {[this] { handle(Act{Verb::Mark}); }, inPlay});
    offerVerb(command::upAndFire, {[this] { askToGiveUp(); }, inPlay});
    const auto scanWait = [this] { return context().commands.find(command::think)->everywhere; };
    offer(command::think, {[this, scanWait] {
                               session_->forgiveScanSteps();
                               scanWait().run();
                           },
                           [scanWait, inPlay] { return inPlay() && scanWait().ready(); }});
}

void PlayPage::makePauseCard() {
    pauseCard_ = styled(new Card, "sheet");
    QLabel* title = makeLabel(tr("Paused"), TextStyle::Title);
    title->setAlignment(Qt::AlignCenter);
    resume_ = makeButton(
        tr("Resume"), [this] { setPaused(false); }, icons::play);
    pauseCard_->setMinimumWidth(ems(13));
    pauseCard_->body()->addWidget(title);
    pauseCard_->body()->addWidget(styled(resume_, "primary"));
    pauseCard_->hide();
    middle()->addWidget(pauseCard_, 0, 0, Qt::AlignCenter);
}

void PlayPage::makeHints(const Lesson& lesson) {
    hints_ = new PlayHints(
        context(), *session_, *this, [this] { return phase_ == Phase::Playing; }, lesson);
    tray_ = new PlayTray(context(), *session_, *hints_, panel());
    showTray(tray_);
    connect(hints_, &PlayHints::changed, this, &PlayPage::showOverlay);
}

void PlayPage::showOverlay() {
    const Overlay overlay = hints_->overlayFor(panel().picture());
    const bool newlyLit = overlay.marks != panel().view().overlay().marks;
    panel().view().setOverlay(overlay);
    if (newlyLit && !overlay.marks.empty()) {
        panel().reveal(overlay.marks.back().cell);
    }
}

void PlayPage::followPar() {
    if (!viewOf(session_->game()).hasVerb(command::compare)) {
        return;
    }
    const auto show = [this] { setPar(parTracker_->parToShow()); };
    show();
    connect(session_.get(), &GameSession::changed, this, show);
    connect(parTracker_, &ParTracker::parKnown, this, show);
    connect(parTracker_, &ParTracker::parKnown, this, &Surface::refreshed);
    const auto compare = [this] {
        context().stage.open(new RoutesPage(context(), session_->snapshot(), **parTracker_->par()));
    };
    offer(command::compare, {compare, [this] {
                                 return session_->round().outcome() == Outcome::Won &&
                                        parTracker_->parToShow();
                             }});
}

void PlayPage::setPaused(bool paused) {
    phase_ = paused ? Phase::Paused : Phase::Playing;
    pauseCard_->setVisible(paused);
    focusOn(paused ? static_cast<QWidget*>(resume_) : &panel().view());
    setInForeground(context().stage.isInForeground(this));
    emit refreshed();
}

void PlayPage::leaveEnding() {
    phase_ = Phase::Playing;
    focusOn(&panel().view());
    showTray(tray_);
    std::exchange(ending_, nullptr)->deleteLater();
}

void PlayPage::redraw() {
    if (playing() && ending_ != nullptr) {
        leaveEnding();
    }
    panel().view().setFocusPolicy(playing() ? Qt::StrongFocus : Qt::NoFocus);
    // The scan has a frame of its own, which must be the only one.
    const Device device = context().stage.device();
    panel().view().item().setCursorFramed(
        playing() && device != Device::Switch &&
        (device != Device::Mouse || !context().preferences.get(setting::hideFrame)));
    setCaption(session_->puzzle(), session_->settings(), session_->round().assisted());
    showPicture(offersSecondChance() ? withMinesHidden(session_->picture(), panel().picture())
                                     : session_->picture());
    if (isLesson_) {
        showOverlay();
    }
    showTenths();
}

void PlayPage::showTenths() {
    constexpr Millis tenth{100};
    if (isBoardOnly()) {
        const Millis elapsed = session_->round().elapsed(context().time.now());
        header().setTenths(elapsed, context().preferences.look());
        session_->round().ticking() ? nextTenth_.setIn(tenth - elapsed % tenth)
                                    : nextTenth_.cancel();
    }
}

void PlayPage::resizeEvent(QResizeEvent* event) {
    BoardPage::resizeEvent(event);
    showTenths();
}

bool PlayPage::offersSecondChance() const {
    const Round& round = session_->round();
    return round.outcome() == Outcome::Lost && phase_ != Phase::Ended &&
           round.movesInForce().back().kind != MoveKind::GiveUp &&
           (phase_ == Phase::SecondChance || isErrorProne(context().stage.device()));
}

void PlayPage::jumpToNumber() {
    if (const auto number = sweeper::nextUnfinishedNumber(panel().picture())) {
        session_->moveCursor(*number);
    } else {
        context().stage.notify(tr("No number is unfinished."));
    }
}

void PlayPage::followEnding(const storage::ScoreRank& scoreRank) {
    if (!offersSecondChance()) {
        showEnding(scoreRank);
        return;
    }
    phase_ = Phase::SecondChance;
    ending_ = makeSecondChance(context(), *session_, [this, scoreRank] {
        ending_->deleteLater();
        showEnding(scoreRank);
        redraw();
    });
    showTray(ending_);
    focusOn(firstControl(ending_));
    emit refreshed();
}

void PlayPage::showEnding(const storage::ScoreRank& scoreRank) {
    const bool won = session_->round().outcome() == Outcome::Won;
    next_ = won && session_->settings().origin == Origin::Designed
                ? context().navigator.boardAfter(session_->puzzle().board)
                : std::nullopt;
    auto* result =
        new ResultPanel(context(), *session_, *parTracker_, scoreRank, {next_, isLesson_});
    ending_ = result;
    phase_ = Phase::Ended;
    connect(result, &ResultPanel::reviewed, this, [this](const Overlay& marks) {
        panel().view().setOverlay(playing() ? Overlay() : marks);
    });
    showTray(result);
    focusOn(isBoardOnly() ? &panel().view() : result->firstFocus());
    if (won) {
        middle()->addWidget(new WinAnimation(context(), *session_, *parTracker_), 0, 0);
    }
    emit context().events.announced(result->summary());
    emit refreshed();
}

void PlayPage::askToGiveUp() {
    auto* prompt = new Prompt(
        tr("Give up?"), session_->isPuzzle()
                            ? tr("A puzzle is never lost. You can start again, or come back to it.")
                        : session_->recorded() ? tr("It counts as a loss.")
                                               : QString());
    prompt->setObjectName("giveUp");
    prompt->addAnswer(tr("Keep playing"));
    if (session_->isPuzzle()) {
        prompt->addAnswer(tr("Restart"), [this] {
            session_->abandon();
            startAgain(context(), *session_);
        });
    } else {
        prompt->addAnswer(tr("Give up"), [this] {
            setPaused(false);
            session_->play({MoveKind::GiveUp});
        });
    }
    prompt->addAnswer(tr("Leave it for later"), [this] { emit closeRequested(); });
    context().stage.ask(prompt);
}

void PlayPage::editBoard() {
    if (session_->settings().origin == Origin::TestPlay) {
        context().stage.back();
        return;
    }
    const auto edit = [this] {
        const storage::SaveTarget target = context().store.saveTargets.of(session_->puzzle());
        const catalog::Puzzle puzzle = session_->puzzle();
        Context& window = context();
        // Left open, this page would show the old layout again after the editor has saved a new
        // one.
        if (target) {
            window.stage.back();
        }
        window.navigator.edit(puzzle, target);
    };
    if (!playing() || session_->round().assisted()) {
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
        session_->abandon();
        then();
    };
    Preferences& preferences = context().preferences;
    // With an error-prone device it always asks, so that a slip cannot cost even a few moves.
    const bool slips = isErrorProne(context().stage.device());
    const bool loss = session_->lossIfAbandoned();
    const bool puzzleBegun = session_->isPuzzle() && playing() && session_->round().canUndo();
    if (slips ? !loss && !puzzleBegun
              : !loss || !session_->hasRealProgress() ||
                    !preferences.get(setting::askBeforeAbandoning)) {
        abandon();
        return;
    }
    auto* prompt =
        new Prompt(tr("Leave this game?"), loss ? tr("It counts as a loss.") : QString());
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
        catalog::DealRequest request = session_->request();
        request.deal = Deal::Random;
        session_->abandon();
        startDeal(context(), request);
    });
    prompt->addCancel();
    context().stage.ask(prompt);
}

} // namespace flagday::ui

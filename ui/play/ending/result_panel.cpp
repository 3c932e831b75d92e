#include "ui/play/ending/result_panel.h"

#include "core/catalog/review.h"
#include "core/catalog/stars.h"
#include "ui/games/game_view.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/stage/screen_keyboard.h"
#include "ui/play/commands.h"
#include "ui/play/hint_overlay.h"
#include "ui/wording/advice.h"
#include "ui/wording/game_words.h"
#include "ui/wording/games.h"
#include "ui/wording/reviews.h"

#include <QLineEdit>

namespace flagday::ui {
namespace {

constexpr Millis lateClickTime{700};
/// Below this width, the sentence goes under the stars.
constexpr double narrowStageInEms = 55;

} // namespace

ResultPanel::ResultPanel(Context& context, const GameSession& session, const ParTracker& parTracker,
                         const storage::ScoreRank& rank, const PlaceInPack& place)
    : context_(context), session_(session), parTracker_(parTracker),
      race_(viewOf(session.game()).isRace(session.settings().rules)), stars_(new StarRow(2)),
      time_(makeLabel(wording::scoreTime(session.round().elapsed(context.time.now())),
                      TextStyle::Title)),
      sentence_(makeCentred(
          won() ? wording::wordsOf(session.game()).winHeadline()
                : wording::lossHeadline(session.picture().tiles.count(Tile::Exploded) == 0),
          TextStyle::Large)),
      details_(makeCentred({}, TextStyle::Quiet)), chapter_(makeCentred({}, TextStyle::Warning)) {
    setObjectName("result");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    settles_.setIn(lateClickTime);
    QHBoxLayout* headline = makeRow({nullptr, stars_, time_, nullptr});
    words()->addLayout(headline);
    if (context.stage.width() < ems(narrowStageInEms)) {
        words()->addWidget(sentence_);
    } else {
        headline->insertWidget(headline->count() - 1, sentence_);
    }
    words()->addWidget(details_);
    words()->addWidget(chapter_);
    showChapterEnding();
    connect(&context.events, &PageEvents::starsGiven, this, &ResultPanel::showChapterEnding);
    words()->addWidget(makeProgressBar(parTracker.job()));
    stars_->hide();
    time_->setVisible(won() && !viewOf(session.game()).hasPar() && !place.isLesson);

    // A puzzle or a board of a pack is played for its own sake, so only other games speak of
    // tables.
    const Origin origin = session.settings().origin;
    const bool competes =
        (origin == Origin::Dealt || origin == Origin::Daily) && !session.isPuzzle();
    const int steps = session.round().scanSteps();
    addDetails({competes || rank.waiting ? rankText(rank) : QString(), parTracker.streakNews(),
                !competes || session.settings().access == Access::Direct ? QString()
                : session.settings().access == Access::Switch
                    ? tr("%n scan step(s)", nullptr, steps)
                    : tr("%n choice(s)", nullptr, steps)});
    addButtons(place.next, !chapter_->text().isEmpty());
    if (competes && (rank.inTopTen() || rank.fewestMoves) &&
        !context.preferences.value(setting::playerName).isValid()) {
        firstFocus_ = add(makeNameField());
    }

    if (viewOf(session.game()).countsClicks() && (race_ || !won())) {
        review(session.round().assisted() ? std::nullopt : rank.bestBefore);
    }
    if (parTracker.par()) {
        showPar();
    }
    connect(&parTracker, &ParTracker::parKnown, this, [this] {
        showPar();
        emit context_.events.announced(summary());
    });
}

QString ResultPanel::summary() const {
    QStringList lines{sentence_->text(), stars_->isHidden() ? QString() : stars_->accessibleName(),
                      time_->isHidden() ? QString() : time_->text(), details_->text(),
                      chapter_->text()};
    lines.removeAll(QString());
    return lines.join('\n');
}

void ResultPanel::showChapterEnding() {
    const bool inPack = won() && session_.settings().origin == Origin::Designed;
    showWords(*chapter_,
              inPack ? context_.navigator.endOfChapter(session_.puzzle().board) : QString());
}

void ResultPanel::offerProof(const sweeper::Question& question) {
    lastButton_->setText(tr("Show why"));
    lastButton_->setAccessibleName(lastButton_->text());
    disconnect(lastButton_, &QPushButton::clicked, nullptr, nullptr);
    connect(lastButton_, &QPushButton::clicked, this, [this, question] {
        context_.navigator.explain(tr("What there was to see"), {question});
    });
    context_.stage.refresh();
}

void ResultPanel::showPar() {
    stars_->setStars(*parTracker_.stars());
    stars_->setVisible(won());
    if (!viewOf(session_.game()).hasPar()) {
        const catalog::Mistakes mistakes = catalog::mistakesOf(session_.record());
        // They join the headline of a win, which leaves a line for the end of a chapter.
        const QString counts = wording::describe(mistakes);
        won() ? sentence_->setText(sentence_->text() + ' ' + counts) : addDetails({counts});
        if (mistakes.guesses > 0) {
            addDetails({tr("A guess is a dig that nothing had proved safe. Review shows where.")});
        }
        return;
    }
    const QString verdict = wording::compareWithPar(*parTracker_.par(), session_.record(), won());
    won() ? sentence_->setText(sentence_->text() + ' ' + verdict) : addDetails({verdict});
}

void ResultPanel::review(std::optional<Millis> best) {
    reviewJob_.start(
        [record = session_.record()](const TaskControl& control) {
            return catalog::reviewOf(record, control);
        },
        [this, best](const catalog::Review& review) {
            const QString verdict = won() ? QString() : wording::verdictOn(review);
            const QStringList figures = race_ ? wording::figuresOf(review)
                                                    << wording::gapToBest(review, best)
                                              : QStringList();
            details_->setText(
                (verdict + '\n' + wording::joined(QStringList(details_->text()) + figures))
                    .trimmed());
            details_->setHidden(details_->text().isEmpty());
            if (!review.dug->hindsight.hint.steps.empty()) {
                offerProof(review.dug->hindsight.question);
            }
            emit reviewed(overlayOfLoss(review));
            emit context_.events.announced(
                QStringList{verdict, namesOfMarkedCells(review), wording::joined(figures)}.join(
                    '\n'));
        });
}

void ResultPanel::addDetails(const QStringList& details) {
    details_->setText(wording::joined(QStringList(details_->text()) + details));
    details_->setHidden(details_->text().isEmpty());
}

QString ResultPanel::rankText(const storage::ScoreRank& rank) const {
    if (!won()) {
        return {};
    }
    if (session_.round().assisted()) {
        return tr("You had help, so this is no high score.");
    }
    if (rank.waiting) {
        return tr("The score will be entered once it can be saved.");
    }
    if (!rank.recorded) {
        return tr("This game was not scored.");
    }
    const bool byMoves = rank.rankByMoves > 0;
    if (byMoves ? rank.fewestMoves : rank.bestTime) {
        return tr("A new record!");
    }
    return wording::joined(
        {tr("Number %1 in the high scores").arg(byMoves ? rank.rankByMoves : rank.rank),
         rank.bestTime ? tr("Fastest yet!") : QString()});
}

/// The name is asked for only once, even if none is given. After that it is in the settings.
QWidget* ResultPanel::makeNameField() {
    context_.preferences.setValue(setting::playerName, "");
    QLineEdit* field = makePlayerNameField(context_.preferences);
    field->setFixedWidth(ems(10));
    connect(field, &QLineEdit::textEdited, this, [this](const QString& text) {
        context_.store.results.rename(session_.id(), text.simplified());
    });
    connect(field, &QLineEdit::returnPressed, this,
            [this] { findChild<QPushButton*>()->setFocus(); });
    return field;
}

void ResultPanel::addButtons(const std::optional<catalog::Puzzle>& next, bool endsChapter) {
    const auto addCommand = [this](const QString& text, const char* id) {
        return add(makeButton(text, [this, id] { context_.stage.run(id); }));
    };
    const bool dealt = session_.settings().origin == Origin::Dealt;
    if (next) {
        addCommand(endsChapter          ? tr("Next chapter")
                   : next->note.empty() ? tr("Next board")
                                        : tr("Next lesson"),
                   command::nextBoard);
    } else if (dealt) {
        addCommand(tr("New game"), command::newGame);
    } else if (won()) {
        add(makeButton(tr("Done"), [this] { context_.stage.back(); }));
    }
    addCommand(tr("Try again"), command::restart);
    addCommand(tr("Review"), command::review);
    lastButton_ = addCommand(tr("Share"), command::share);
    firstFocus_ = styled(findChild<QPushButton*>(), "primary");
}

} // namespace flagday::ui

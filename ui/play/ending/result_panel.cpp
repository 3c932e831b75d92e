#include "ui/play/ending/result_panel.h"

#include "core/catalog/stars.h"
#include "ui/art/icons.h"
#include "ui/art/progress_icons.h"
#include "ui/games/game_view.h"
#include "ui/kit/stage/screen_keyboard.h"
#include "ui/play/commands.h"
#include "ui/play/ending/review_summary.h"
#include "ui/play/replay/replay_page.h"
#include "ui/wording/advice.h"
#include "ui/wording/games.h"

#include <QLineEdit>

namespace flagday::ui {
namespace {

constexpr int longestName = 24;
constexpr Millis lateClickTime{700};

QString headlineOf(const GameSession& session) {
    const Round& round = session.round();
    if (round.outcome() == Outcome::Won) {
        return wording::wordsOf(session.game()).winHeadline();
    }
    return wording::lossHeadline(session.picture().tiles.count(Tile::Exploded) == 0);
}

} // namespace

ResultPanel::ResultPanel(Context& context, const GameSession& session, const ParTracker& parTracker,
                         const storage::ScoreRank& scoreRank, bool leadsOn)
    : context_(context), session_(session), parTracker_(parTracker), leadsOn_(leadsOn),
      headline_(makeParagraph(headlineOf(session), TextStyle::Heading)),
      figures_(makeParagraph(figures())),
      rank_(makeParagraph(wording::joined({rankText(scoreRank), parTracker.streakNews()}),
                          TextStyle::Warning)),
      stars_(new StarRow) {
    setObjectName("banner");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    settles_.setIn(lateClickTime);

    QHBoxLayout* result = makeRow({stars_, headline_, rank_});
    result->setStretch(2, 1);
    stars_->hide();
    words()->addStretch();
    words()->addLayout(result);
    if (viewOf(session.game()).countsClicks()) {
        words()->addWidget(new ReviewSummary(context, session.record(), scoreRank.bestBefore,
                                             *styled(figures_, "quiet")));
    }
    words()->addWidget(figures_);
    words()->addWidget(makeProgressBar(parTracker.job()));
    words()->addStretch();
    QWidget* name = scoreRank.inTopTen() || scoreRank.fewestMoves ? makeNameField() : nullptr;
    if (name != nullptr) {
        buttons()->addWidget(name);
    }
    addButtons();
    if (name != nullptr && !leadsOn_ &&
        !context_.preferences.value(setting::playerName).isValid()) {
        firstFocus_ = name;
    }
    if (parTracker.par()) {
        showPar();
    }
    connect(&parTracker, &ParTracker::parKnown, this,
            [this] { emit context_.events.announced(showPar()); });
}

QString ResultPanel::summary() const {
    QStringList lines{headline_->text(), figures_->text(), rank_->text()};
    if (!stars_->isHidden()) {
        lines.insert(1, stars_->accessibleName());
    }
    return lines.join('\n');
}

QString ResultPanel::showPar() {
    const bool won = session_.round().outcome() == Outcome::Won;
    const QString verdict = wording::compareWithPar(*parTracker_.par(), session_.record(), won);
    figures_->setText(wording::joined({figures_->text(), verdict}));
    stars_->setStars(*parTracker_.stars());
    stars_->setHidden(!won);
    return won ? stars_->accessibleName() + '\n' + verdict : verdict;
}

QString ResultPanel::figures() const {
    const Round& round = session_.round();
    const Millis elapsed = round.elapsed(context_.time.now());
    const RoundStats stats = round.game().stats();
    QStringList parts{wording::scoreTime(elapsed)};
    if (session_.settings().access == Access::Switch) {
        parts << tr("%n scan step(s)", nullptr, round.scanSteps());
    } else if (session_.settings().access == Access::Dwell) {
        parts << tr("%n choice(s)", nullptr, round.scanSteps());
    }
    const QStringList own = viewOf(session_.game()).endingFigures(session_.record(), stats);
    parts = own.mid(0, 1) + parts + own.mid(1);
    return wording::joined(parts);
}

QString ResultPanel::rankText(const storage::ScoreRank& scoreRank) const {
    if (!session_.recorded()) {
        return tr("Test play is not recorded.");
    }
    if (session_.round().outcome() != Outcome::Won) {
        return {};
    }
    if (session_.round().assisted()) {
        return tr("An assisted game enters no table.");
    }
    if (scoreRank.waiting) {
        return tr("The score will be entered once it can be saved.");
    }
    if (!scoreRank.recorded) {
        return tr("This game was not scored.");
    }
    const bool byMoves = scoreRank.rankByMoves > 0;
    if (byMoves ? scoreRank.fewestMoves : scoreRank.bestTime) {
        return tr("A new record!");
    }
    return wording::joined(
        {tr("Number %1 in the table.").arg(byMoves ? scoreRank.rankByMoves : scoreRank.rank),
         scoreRank.bestTime ? tr("Fastest yet!") : QString()});
}

QWidget* ResultPanel::makeNameField() {
    auto* field = new QLineEdit(context_.preferences.value(setting::playerName).toString());
    field->setObjectName("name");
    field->setAccessibleName(tr("Your name"));
    field->setPlaceholderText(tr("Your name"));
    field->setMaxLength(longestName);
    ScreenKeyboard::rememberEntries(context_.preferences, field, "names");
    field->setFixedWidth(ems(8.5));
    // The score is saved already, so the name can be skipped, and is kept however the game ends.
    connect(field, &QLineEdit::textEdited, this, [this](const QString& text) {
        context_.store.results.rename(session_.id(), text.simplified());
        context_.preferences.setValue(setting::playerName, text.simplified());
    });
    connect(field, &QLineEdit::returnPressed, this, [this] { focusNextChild(); });
    return field;
}

void ResultPanel::addButtons() {
    const Origin origin = session_.settings().origin;
    const bool won = session_.round().outcome() == Outcome::Won;
    QList<QPushButton*> buttons;
    if (origin == Origin::Dealt) {
        buttons << commandButton(tr("New game"), command::newGame);
    } else {
        buttons << commandButton(tr("Play again"), command::restart,
                                 won ? icons::restart : Sprite());
        buttons.insert(won ? 0 : 1, makeButton(tr("Back"), [this] { context_.stage.back(); }));
    }
    if (leadsOn_) {
        buttons.prepend(commandButton(tr("Next board"), command::nextBoard));
    } else if (won && session_.recorded()) {
        buttons << commandButton(tr("Scores"), command::scores, icons::trophy);
    }
    buttons << makeButton(
        tr("Review"), [this] { context_.stage.open(new ReplayPage(context_, session_.record())); });
    if (won && viewOf(session_.game()).hasVerb(command::compare)) {
        buttons << commandButton(tr("Compare with par"), command::compare, icons::route);
    }
    buttons << makeShareButton(context_.stage);
    if (origin == Origin::Dealt) {
        buttons << commandButton(tr("Home"), command::home, icons::home);
    }
    firstFocus_ = styled(buttons.first(), "primary");
    for (QPushButton* button : buttons) {
        this->buttons()->addWidget(button);
    }
}

QPushButton* ResultPanel::commandButton(const QString& text, const char* id, Sprite icon) {
    const auto run = [this, id] { context_.stage.run(id); };
    return icon ? makeIconButton(icon, text, run) : makeButton(text, run);
}

} // namespace flagday::ui

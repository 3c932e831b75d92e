#include "ui/play/banner.h"

#include "core/catalog/stars.h"
#include "ui/art/icons.h"
#include "ui/art/progress_icons.h"
#include "ui/kit/screen_keyboard.h"
#include "ui/play/commands.h"
#include "ui/play/debrief.h"
#include "ui/play/replay_page.h"
#include "ui/wording/advice.h"
#include "ui/wording/games.h"

#include <QLineEdit>

namespace flagday::ui {
namespace {

constexpr int longestName = 24;
constexpr Millis lateClickTime{700};

QString headlineOf(const Match& match) {
    const Round& round = match.round();
    if (round.outcome() == Outcome::Won) {
        return wording::wordsOf(match.game()).winHeadline();
    }
    return wording::lossHeadline(match.picture().tiles.count(Tile::Exploded) == 0);
}

} // namespace

Banner::Banner(Context& context, const Match& match, const Referee& referee,
               const storage::Placing& placing, bool leadsOn)
    : context_(context), match_(match), referee_(referee), leadsOn_(leadsOn),
      headline_(makeParagraph(headlineOf(match), TextStyle::Heading)),
      figures_(makeParagraph(figures())),
      standing_(makeParagraph(wording::joined({standing(placing), referee.streakNews()}),
                              TextStyle::Warning)),
      stars_(new StarRow) {
    setObjectName("banner");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    settles_.setIn(lateClickTime);

    QHBoxLayout* result = makeRow({stars_, headline_, standing_});
    result->setStretch(2, 1);
    stars_->hide();
    words()->addStretch();
    words()->addLayout(result);
    if (catalog::infoOf(match.game()).hasOdds) {
        words()->addWidget(
            new Debrief(context, match.record(), placing.bestBefore, *styled(figures_, "quiet")));
    }
    words()->addWidget(figures_);
    words()->addWidget(makeProgressBar(referee.job()));
    words()->addStretch();
    QWidget* name = placing.inTopTen() || placing.fewestMoves ? makeNameField() : nullptr;
    if (name != nullptr) {
        buttons()->addWidget(name);
    }
    addButtons();
    if (name != nullptr && !leadsOn_ &&
        !context_.preferences.value(setting::playerName).isValid()) {
        firstFocus_ = name;
    }
    if (referee.par()) {
        showPar();
    }
    connect(&referee, &Referee::parKnown, this,
            [this] { emit context_.events.announced(showPar()); });
}

QString Banner::summary() const {
    QStringList lines{headline_->text(), figures_->text(), standing_->text()};
    if (!stars_->isHidden()) {
        lines.insert(1, stars_->accessibleName());
    }
    return lines.join('\n');
}

QString Banner::showPar() {
    const bool won = match_.round().outcome() == Outcome::Won;
    const QString verdict = wording::compareWithPar(*referee_.par(), match_.record(), won);
    figures_->setText(wording::joined({figures_->text(), verdict}));
    stars_->setStars(*referee_.stars());
    stars_->setHidden(!won);
    return won ? stars_->accessibleName() + '\n' + verdict : verdict;
}

QString Banner::figures() const {
    const Round& round = match_.round();
    const Millis elapsed = round.elapsed(context_.time.now());
    const Tally tally = round.game().tally();
    QStringList parts{wording::scoreTime(elapsed)};
    if (match_.terms().access == Access::Switch) {
        parts << tr("%n scan step(s)", nullptr, round.scanSteps());
    } else if (match_.terms().access == Access::Dwell) {
        parts << tr("%n choice(s)", nullptr, round.scanSteps());
    }
    if (tally.bbbv == 0) {
        const int moves = catalog::countedMoves(match_.record());
        parts.prepend(moves == tally.moves ? tr("%n move(s)", nullptr, moves)
                                           : tr("%n move(s), with those undone", nullptr, moves));
        parts << (tally.bumps > 0 ? tr("%n bump(s)", nullptr, tally.bumps) : QString());
    }
    return wording::joined(parts);
}

QString Banner::standing(const storage::Placing& placing) const {
    if (!match_.recorded()) {
        return tr("Test play is not recorded.");
    }
    if (match_.round().outcome() != Outcome::Won) {
        return {};
    }
    if (match_.round().assisted()) {
        return tr("An assisted game enters no table.");
    }
    if (placing.waiting) {
        return tr("The score will be entered once it can be saved.");
    }
    if (!placing.recorded) {
        return tr("This game was not scored.");
    }
    const bool byMoves = placing.rankByMoves > 0;
    if (byMoves ? placing.fewestMoves : placing.bestTime) {
        return tr("A new record!");
    }
    return wording::joined(
        {tr("Number %1 in the table.").arg(byMoves ? placing.rankByMoves : placing.rank),
         placing.bestTime ? tr("Fastest yet!") : QString()});
}

QWidget* Banner::makeNameField() {
    auto* field = new QLineEdit(context_.preferences.value(setting::playerName).toString());
    field->setObjectName("name");
    field->setAccessibleName(tr("Your name"));
    field->setPlaceholderText(tr("Your name"));
    field->setMaxLength(longestName);
    ScreenKeyboard::rememberEntries(context_.preferences, field, "names");
    field->setFixedWidth(ems(8.5));
    // The score is saved already, so the name can be skipped, and is kept however the game ends.
    connect(field, &QLineEdit::textEdited, this, [this](const QString& text) {
        context_.store.results.rename(match_.id(), text.simplified());
        context_.preferences.setValue(setting::playerName, text.simplified());
    });
    connect(field, &QLineEdit::returnPressed, this, [this] { focusNextChild(); });
    return field;
}

void Banner::addButtons() {
    const Origin origin = match_.terms().origin;
    const bool won = match_.round().outcome() == Outcome::Won;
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
    } else if (won && match_.recorded()) {
        buttons << commandButton(tr("Scores"), command::scores, icons::trophy);
    }
    buttons << makeButton(
        tr("Review"), [this] { context_.stage.open(new ReplayPage(context_, match_.record())); });
    if (won && catalog::infoOf(match_.game()).ranksByMoves) {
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

QPushButton* Banner::commandButton(const QString& text, const char* id, Sprite icon) {
    const auto run = [this, id] { context_.stage.run(id); };
    return icon ? makeIconButton(icon, text, run) : makeButton(text, run);
}

} // namespace flagday::ui

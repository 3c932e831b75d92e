#include "ui/pages/today_card.h"

#include "core/catalog/stars.h"
#include "core/storage/scores/exercises.h"
#include "core/storage/scores/progress.h"
#include "core/storage/scores/rounds.h"
#include "core/storage/scores/seen_boards.h"
#include "ui/art/tile_set.h"
#include "ui/games/daily.h"
#include "ui/games/game_view.h"
#include "ui/wording/game_words.h"
#include "ui/wording/games.h"
#include "ui/wording/progress.h"

namespace flagday::ui {

TodayCard::TodayCard(Context& context)
    : Card(tr("Daily boards")), context_(context), date_(makeCentred({}, TextStyle::Quiet)) {
    setObjectName("today");
    main_ = makeButton({}, [this] {
        const auto next = next_;
        next ? context_.navigator.play(*next, Origin::Daily)
             : context_.stage.run(command::dailyBoards);
    });
    practise_ = styled(
        makeButton(tr("Practise"), [this] { context_.stage.run(command::practise); }), "link");
    practise_->setObjectName("practise");
    main_->setObjectName("next.today");
    auto* pictures = new QHBoxLayout;
    for (const catalog::GameInfo& game : catalog::games()) {
        addDaily(pictures, game.id);
    }
    body()->addWidget(makeCentred(tr("Today"), TextStyle::Title));
    body()->addWidget(date_);
    body()->addLayout(pictures, 1);
    body()->addWidget(styled(main_, "main"));
    body()->addLayout(
        makeRow({nullptr,
                 styled(makeButton(tr("All daily boards"),
                                   [this] { context_.stage.run(command::dailyBoards); }),
                        "link"),
                 practise_, nullptr}));
}

void TodayCard::refresh() {
    const QDate today = context_.time.today();
    std::optional<catalog::Puzzle> puzzle;
    for (Daily& daily : dailies_) {
        catalog::Puzzle dealt = dailyPuzzle(daily.game, today, catalog::DailyLength::Short);
        const storage::BoardHistory known = context_.store.seenBoards.boardHistory(dealt.board);
        showDaily(daily, dealt.board, known);
        if (!puzzle && !known.solved) {
            puzzle = std::move(dealt);
        }
    }
    const int streak = storage::streakOf(context_.store.progress.dailyWins(), today).current;
    date_->setText(wording::joined({QLocale().dayName(today.dayOfWeek()),
                                    streak > 0 ? wording::streakName(streak) : QString()}));
    next_ = puzzle ? puzzle : unsolvedLongBoard(today);
    main_->setText(puzzle  ? tr("Play today’s puzzles")
                   : next_ ? tr("Play today’s long boards")
                           : tr("Play an earlier day"));
    main_->setAccessibleName(main_->text());
    const int due = context_.store.exercises.countDue(today);
    practise_->setHidden(due == 0);
    practise_->setText(tr("Practise %Ln mistake(s)", nullptr, due));
    practise_->setAccessibleName(practise_->text());
}

void TodayCard::addDaily(QBoxLayout* row, GameId game) {
    // The pictures are buttons, and a button takes no size from what is laid out in it.
    const Daily daily{game, new QPushButton, new PixelView({3, 2}, {}),
                      makeLabel({}, TextStyle::Quiet)};
    styled(daily.button, "flat")->setObjectName(QString("daily.") + catalog::infoOf(game).key);
    daily.button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    daily.button->setToolTip(wording::wordsOf(game).name());
    daily.status->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(daily.button);
    column->setContentsMargins(QMargins(1, 1, 1, 1) * ems(.2));
    column->addWidget(daily.cover, 1);
    column->addWidget(daily.status);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    connect(daily.button, &QPushButton::clicked, this, [this, game] {
        context_.navigator.play(
            dailyPuzzle(game, context_.time.today(), catalog::DailyLength::Short), Origin::Daily);
    });
    row->addWidget(daily.button, 1);
    row->addStrut(ems(4.5));
    dailies_.push_back(daily);
}

void TodayCard::showDaily(Daily& daily, const catalog::Board& board,
                          const storage::BoardHistory& known) {
    const QString status = known.solved ? wording::starsName(known.stars, catalog::mostStars)
                           : context_.store.rounds.find(board) ? tr("Begun")
                                                               : QString();
    daily.status->setText(status);
    daily.button->setAccessibleName(wording::joined(
        {tr("Today's board of %1").arg(wording::wordsOf(daily.game).name()), status}));
    daily.cover->setPainter([this, picture = catalog::firstPicture(board)](QSize room) {
        return paintThumbnail(picture, room, context_.preferences.look());
    });
}

std::optional<catalog::Puzzle> TodayCard::unsolvedLongBoard(QDate today) const {
    for (const Daily& daily : dailies_) {
        if (catalog::Puzzle puzzle = dailyPuzzle(daily.game, today, catalog::DailyLength::Long);
            !context_.store.seenBoards.boardHistory(puzzle.board).solved) {
            return puzzle;
        }
    }
    return std::nullopt;
}

} // namespace flagday::ui

#include "ui/pages/today_card.h"

#include "core/catalog/stars.h"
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
        const auto unsolved = std::ranges::find(dailies_, false, &Daily::solved);
        unsolved == dailies_.end() ? context_.stage.run(command::dailyBoards)
                                   : play(unsolved->game);
    });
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
                 styled(makeButton(tr("Earlier days"),
                                   [this] { context_.stage.run(command::dailyBoards); }),
                        "link"),
                 nullptr}));
}

void TodayCard::refresh() {
    const QDate today = context_.time.today();
    for (Daily& daily : dailies_) {
        showDaily(daily, today);
    }
    const int streak = storage::streakOf(context_.store.progress.dailyWins(), today).current;
    date_->setText(wording::joined({QLocale().dayName(today.dayOfWeek()),
                                    streak > 0 ? wording::streakName(streak) : QString()}));
    main_->setText(std::ranges::all_of(dailies_, &Daily::solved) ? tr("Play an earlier day")
                                                                 : tr("Play today’s boards"));
    main_->setAccessibleName(main_->text());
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
    connect(daily.button, &QPushButton::clicked, this, [this, game] { play(game); });
    row->addWidget(daily.button, 1);
    row->addStrut(ems(4.5));
    dailies_.push_back(daily);
}

void TodayCard::showDaily(Daily& daily, QDate today) {
    const catalog::Board board = dailyPuzzle(daily.game, today).board;
    const storage::BoardHistory known = context_.store.seenBoards.boardHistory(board);
    daily.solved = known.solved;
    const QString status = known.solved && viewOf(daily.game).hasStars()
                               ? wording::starsName(known.stars, catalog::mostStars)
                           : known.solved                      ? tr("Solved")
                           : context_.store.rounds.find(board) ? tr("Begun")
                                                               : QString();
    daily.status->setText(status);
    daily.button->setAccessibleName(wording::joined(
        {tr("Today's board of %1").arg(wording::wordsOf(daily.game).name()), status}));
    daily.cover->setPainter([this, picture = catalog::firstPicture(board)](QSize room) {
        return paintThumbnail(picture, room, context_.preferences.look());
    });
}

void TodayCard::play(GameId game) {
    context_.navigator.play(dailyPuzzle(game, context_.time.today()), Origin::Daily);
}

} // namespace flagday::ui

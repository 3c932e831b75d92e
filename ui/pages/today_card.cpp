#include "ui/pages/today_card.h"

#include "core/catalog/stars.h"
#include "core/storage/scores/progress.h"
#include "core/storage/scores/rounds.h"
#include "core/storage/scores/seen_boards.h"
#include "ui/art/icons.h"
#include "ui/art/library_icons.h"
#include "ui/art/tile_set.h"
#include "ui/games/daily.h"
#include "ui/games/game_view.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/wording/game_words.h"
#include "ui/wording/games.h"
#include "ui/wording/progress.h"

#include <QPainter>

namespace flagday::ui {
namespace {

constexpr int daysInWeek = 7;

/// The last seven days, each as its number or, if it was won, a tick.
QImage paintWeek(const std::set<QDate>& wins, QDate today, QSize room) {
    const int pitch = std::max(std::min(room.width() / daysInWeek, room.height()), 1);
    QImage week(pitch * daysInWeek, pitch, QImage::Format_ARGB32_Premultiplied);
    week.fill(Qt::transparent);
    const QPalette palette;
    QPainter painter(&week);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = painter.font();
    font.setPixelSize(pitch * 2 / 5 + 1);
    painter.setFont(font);
    for (int place = 0; place < daysInWeek; ++place) {
        const QDate day = today.addDays(place + 1 - daysInWeek);
        const bool won = wins.contains(day);
        const double margin = pitch * .1;
        const QRectF disc =
            QRectF(place * pitch, 0, pitch, pitch).adjusted(margin, margin, -margin, -margin);
        const QBrush ink = won            ? palette.link()
                           : day == today ? palette.text()
                                          : palette.placeholderText();
        painter.setPen(QPen(ink, pitch * (day == today ? .07 : .035)));
        painter.setBrush(won ? ink : Qt::NoBrush);
        painter.drawEllipse(disc);
        if (won) {
            drawCrisp(painter, disc,
                      paintSprite(icons::solvedTick, {palette.window().color()},
                                  std::max(pitch / 17, 1)));
        } else {
            painter.drawText(disc, Qt::AlignCenter, QString::number(day.day()));
        }
    }
    painter.end();
    return week;
}

} // namespace

TodayCard::TodayCard(Context& context)
    : Card(tr("Daily boards")), context_(context), date_(makeParagraph({}, TextStyle::Quiet)),
      week_(new PixelView({11, 2.2}, {})), streak_(makeParagraph({}, TextStyle::Warning)) {
    setObjectName("today");
    QLabel* title = makeParagraph(tr("Today"), TextStyle::Heading);
    for (QLabel* label : {title, date_, streak_}) {
        label->setAlignment(Qt::AlignCenter);
    }
    body()->addWidget(title);
    body()->addWidget(date_);
    for (const catalog::GameInfo& game : catalog::games()) {
        addDaily(game.id);
    }
    week_->setAccessibleName(tr("The last seven days"));
    body()->addWidget(week_);
    body()->addWidget(streak_);
    body()->addWidget(makeButton(
        tr("Earlier days"), [this] { context_.stage.run(command::dailyBoards); }, icons::calendar));
    body()->addStretch();
}

void TodayCard::refresh() {
    const QDate today = context_.time.today();
    date_->setText(QLocale().toString(today));
    for (const Daily& daily : dailies_) {
        showDaily(daily, today);
    }
    const std::set<QDate> wins = context_.store.progress.dailyWins();
    const auto [current, longest] = storage::streakOf(wins, today);
    streak_->setText(wording::joined(
        {current > 0 ? wording::streakName(current) : tr("Win one to begin a streak"),
         longest > current ? tr("Best: %1").arg(longest) : QString()}));
    week_->setPainter([wins, today](QSize room) { return paintWeek(wins, today, room); });
}

void TodayCard::addDaily(GameId game) {
    // The day may have turned since the card was shown.
    const auto play = [this, game] {
        context_.navigator.play(dailyPuzzle(game, context_.time.today()), Origin::Daily);
    };
    const Daily daily{game, new PixelView({5, 2}, {}),
                      makeButton(wording::wordsOf(game).name(), play, icons::play),
                      makeLabel({}, TextStyle::Quiet), new StarRow};
    daily.play->setObjectName(QString("daily.") + catalog::infoOf(game).key);
    daily.cover->setProperty(ornament, true);
    auto* mark = new QHBoxLayout;
    mark->addWidget(daily.cover, 1);
    mark->addWidget(daily.statusText, 0, Qt::AlignCenter);
    mark->addWidget(daily.stars, 0, Qt::AlignCenter);
    body()->addLayout(mark, 1);
    body()->addWidget(daily.play);
    dailies_.push_back(daily);
}

void TodayCard::showDaily(const Daily& daily, QDate today) {
    const catalog::Board board = dailyPuzzle(daily.game, today).board;
    const storage::BoardHistory known = context_.store.seenBoards.boardHistory(board);
    const bool starred = known.solved && viewOf(daily.game).hasStars();
    const QString statusText = starred        ? wording::starsName(known.stars, catalog::mostStars)
                               : known.solved ? tr("Solved")
                               : context_.store.rounds.find(board) ? tr("Begun")
                                                                   : QString();
    daily.statusText->setText(statusText);
    daily.statusText->setHidden(starred || statusText.isEmpty());
    daily.stars->setStars(known.stars);
    daily.stars->setVisible(starred);
    daily.play->setAccessibleName(wording::joined(
        {tr("Today's board of %1").arg(wording::wordsOf(daily.game).name()), statusText}));
    daily.cover->setPainter([this, picture = catalog::firstPicture(board)](QSize room) {
        return paintThumbnail(picture, room, context_.preferences.look());
    });
}

} // namespace flagday::ui

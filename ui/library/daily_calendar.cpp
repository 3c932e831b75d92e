#include "ui/library/daily_calendar.h"

#include "core/catalog/drafts.h"
#include "core/catalog/stars.h"
#include "core/storage/scores/progress.h"
#include "core/storage/scores/seen_boards.h"
#include "ui/art/icons.h"
#include "ui/art/library_icons.h"
#include "ui/art/tile_set.h"
#include "ui/games/daily.h"
#include "ui/games/game_view.h"
#include "ui/kit/controls/widgets.h"
#include "ui/wording/game_words.h"
#include "ui/wording/games.h"
#include "ui/wording/progress.h"

namespace flagday::ui {
namespace {

constexpr int daysInWeek = 7;
constexpr int monthsKept = 12;

QHBoxLayout* makeWeekLine(QWidget* week) {
    auto* line = new QHBoxLayout(week);
    line->setContentsMargins({});
    line->setSpacing(ems(.25));
    return line;
}

} // namespace

DailyCalendar::DailyCalendar(Context& context)
    : context_(context),
      month_(new Stepper(tr("Month"), -monthsKept, 0,
                         [this](int ahead) {
                             return QLocale().standaloneMonthName(firstDayOf(ahead).month()) + ' ' +
                                    QString::number(firstDayOf(ahead).year());
                         })),
      streak_(makeParagraph({}, TextStyle::Quiet)), weeks_(makeColumn({}, .25)) {
    month_->setValue(0);
    month_->setMinimumWidth(ems(14));
    QWidget* lengths = makeTabs({tr("Short puzzles"), tr("Long boards")}, 0, [this](int index) {
        length_ = static_cast<catalog::DailyLength>(index);
        reload();
    });
    QHBoxLayout* top = makeRow({lengths, streak_, month_});
    top->setStretch(1, 1);
    QVBoxLayout* column = makeColumn({}, .4);
    column->addLayout(top);
    column->addLayout(weeks_, 1);
    setLayout(column);
    connect(month_, &Stepper::changed, this, &DailyCalendar::reload);
}

void DailyCalendar::reload() {
    const std::set<QDate> wins = context_.store.progress.dailyWins();
    const auto [current, longest] = storage::streakOf(wins, context_.time.today());
    streak_->setText(
        wording::joined({current > 0 ? wording::streakName(current)
                                     : tr("Win one of today’s boards to begin a streak."),
                         longest > current ? tr("Best: %1").arg(longest) : QString()}));
    clearLayout(weeks_);
    dailies_.clear();
    const QDate first = firstDayOf(month_->value());
    // Yesterday is in sight on the first of a month too.
    const QDate earliest = std::min(first, context_.time.today().addDays(-1));
    const QDate start = earliest.addDays(
        -((earliest.dayOfWeek() - QLocale().firstDayOfWeek() + daysInWeek) % daysInWeek));
    auto* names = new QWidget;
    QHBoxLayout* nameLine = makeWeekLine(names);
    for (int place = 0; place < daysInWeek; ++place) {
        nameLine->addWidget(makeCentred(QLocale().standaloneDayName(
                                            start.addDays(place).dayOfWeek(), QLocale::ShortFormat),
                                        TextStyle::Quiet),
                            1);
    }
    weeks_->addWidget(names);
    for (QDate day = start; day < first.addMonths(1);) {
        auto* week = new QWidget;
        week->setAccessibleName(
            tr("Week of %1").arg(QLocale().toString(day, QLocale::ShortFormat)));
        QHBoxLayout* line = makeWeekLine(week);
        for (int place = 0; place < daysInWeek; ++place, day = day.addDays(1)) {
            QWidget* cell =
                day < first.addMonths(1) ? makeDay(day, wins.contains(day)) : new QWidget;
            cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            line->addWidget(cell, 1);
        }
        weeks_->addWidget(week, 1);
        week->show();
    }
    markSolved();
    emit refilled();
}

QWidget* DailyCalendar::todaysButton() const {
    const auto today = std::ranges::find(dailies_, context_.time.today(), &Daily::day);
    return today == dailies_.end() ? nullptr : today->button;
}

QDate DailyCalendar::firstDayOf(int monthsAhead) const {
    const QDate today = context_.time.today();
    return today.addDays(1 - today.day()).addMonths(monthsAhead);
}

QWidget* DailyCalendar::makeDay(QDate day, bool won) {
    const QDate today = context_.time.today();
    auto* cell = styled(new Card(QLocale().toString(day)), day == today  ? "sheet"
                                                           : day < today ? "card"
                                                                         : "well");
    cell->body()->setContentsMargins(QMargins(1, 1, 1, 1) * ems(.15));
    cell->body()->setSpacing(0);
    cell->body()->addWidget(makeCentred(QString::number(day.day()), won ? TextStyle::Warning
                                                                    : day == today
                                                                        ? TextStyle::Strong
                                                                        : TextStyle::Quiet));
    QHBoxLayout* buttons = makeRow({nullptr});
    buttons->setSpacing(0);
    for (const catalog::GameInfo& game :
         day <= today ? catalog::games() : std::span<const catalog::GameInfo>()) {
        QPushButton* button = makeIconButton(
            {},
            wording::joined({wording::dailyTitle(day, length_), wording::wordsOf(game.id).name()}),
            [this, id = game.id, day] {
                context_.navigator.play(dailyPuzzle(id, day, length_), Origin::Daily);
            });
        button->setIcon(
            QPixmap::fromImage(TileSet(2 * iconSize().width(), context_.preferences.look())
                                   .image(catalog::kitOf(game.id).brushes.front().tile)));
        buttons->addWidget(styled(button, "swatch"));
        setIconSide(button, context_.stage.width() < ems(60) ? 1.1 : 2.4);
        dailies_.push_back({game.id, day, button});
    }
    buttons->addStretch();
    cell->body()->addLayout(buttons, 1);
    return cell;
}

/// Progress is kept by layout, and dealing a month of boards is too slow for the window's thread.
void DailyCalendar::markSolved() {
    const auto deal = [dailies = dailies_, length = length_](const TaskControl& control) {
        QStringList layouts;
        for (auto daily = dailies.begin(); daily != dailies.end() && !control.stop.stop_requested();
             ++daily) {
            layouts << storage::layoutOf(dailyPuzzle(daily->game, daily->day, length).board);
        }
        return layouts;
    };
    dealing_.start(deal, [this](const QStringList& layouts) {
        for (qsizetype index = 0; index < layouts.size(); ++index) {
            const Daily& daily = dailies_[index];
            if (const storage::BoardHistory known =
                    context_.store.seenBoards.boardHistory(layouts[index]);
                known.solved) {
                daily.button->setIcon(icons::icon(icons::solvedTick));
                daily.button->setAccessibleName(wording::joined(
                    {daily.button->accessibleName(),
                     viewOf(daily.game).hasPar() || length_ == catalog::DailyLength::Short
                         ? wording::starsName(known.stars, catalog::mostStars)
                         : tr("Solved")}));
                daily.button->setToolTip(daily.button->accessibleName());
            }
        }
        emit refilled();
    });
}

} // namespace flagday::ui

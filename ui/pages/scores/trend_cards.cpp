#include "ui/pages/scores/trend_cards.h"

#include "ui/games/game_view.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/jobs/job.h"
#include "ui/pages/scores/chart.h"
#include "ui/wording/games.h"
#include "ui/wording/reviews.h"

#include <QCoreApplication>
#include <QProgressBar>

namespace flagday::ui {
namespace {

/// How many values a mean takes in: enough to steady it, and few enough to show a change.
int windowFor(const QPolygonF& values) {
    return std::clamp(static_cast<int>(values.size()) / 4, std::min<int>(values.size(), 3), 100);
}

/// The mean of each run of values, at the last of them.
QPolygonF movingMeanOf(const QPolygonF& values) {
    const int window = windowFor(values);
    QPolygonF means;
    double sum = 0;
    for (int index = 0; index < values.size(); ++index) {
        sum += values[index].y() - (index >= window ? values[index - window].y() : 0);
        if (index + 1 >= window) {
            means << QPointF(values[index].x(), std::max(sum / window, 0.));
        }
    }
    return means;
}

QPolygonF leastSoFar(const QPolygonF& values, double before) {
    QPolygonF steps{QPointF(values.front().x(), std::min(before, values.front().y()))};
    for (const QPointF value : values) {
        if (const double best = steps.back().y(); value.y() < best) {
            steps << QPointF(value.x(), best) << value;
        }
    }
    return steps << QPointF(values.back().x(), steps.back().y());
}

class TrendCards {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::TrendCards)

public:
    TrendCards(Context& context, const storage::PastFilter& scope)
        : context_(context), scope_(scope), trend_(context.store.past.trend(scope)) {}

    QWidget* times() const {
        const QPolygonF times =
            wins([](const Game& game) { return std::optional<double>(game.time.count()); });
        const auto label = [](double millis) {
            return wording::scoreTime(Millis(qRound64(millis)));
        };
        if (times.isEmpty()) {
            return nullptr;
        }
        const QPolygonF best = leastSoFar(times, trend_.bestBefore.value_or(Millis::max()).count());
        return card(tr("Times, and the best so far"), {times, best, label},
                    tr("The best went from %1 to %2.")
                            .arg(label(best.front().y()), label(best.back().y())) +
                        ' ' + changeIn(times, label));
    }

    QWidget* winRate() const {
        QPolygonF results;
        for (const Game& game : trend_.games) {
            results << QPointF(results.size(), game.won ? 100 : 0);
        }
        const auto label = [](double percent) { return tr("%1%").arg(qRound(percent)); };
        return card(tr("Win rate without help"), {{}, movingMeanOf(results), label},
                    changeIn(results, label));
    }

    QWidget* skill() const {
        const GameView& view = viewOf(scope_.game);
        const QPolygonF values =
            wins([&view](const Game& game) { return view.skillOf(game.stats, game.time); });
        const auto label = [&view](double skill) { return view.skillText(skill); };
        return card(view.skillName(), {values, movingMeanOf(values), label},
                    changeIn(values, label));
    }

    QWidget* causes(int losses) const {
        using enum sweeper::DigVerdict;
        std::map<storage::Cause, int> counts = context_.store.past.lossesByCause(scope_);
        // Those that were too tangled, and those from before causes were kept.
        counts[Undecided] = 0;
        int judged = 0;
        for (const auto& [cause, count] : counts) {
            judged += count;
        }
        counts[Undecided] = std::max(losses - judged, 0);
        Card* card = titled(tr("Losses by cause"));
        QStringList facts{tr("Losses by cause")};
        for (const storage::Cause cause : std::initializer_list<storage::Cause>{
                 Blunder, Needless, Forced, Opening, {}, Undecided}) {
            if (counts[cause] == 0 && (cause == Opening || cause == Undecided)) {
                continue;
            }
            facts << tr("%1: %L2").arg(wording::causeName(cause)).arg(counts[cause]);
            QProgressBar* share = makeProgressBar();
            share->setValue(static_cast<int>(qint64{counts[cause]} * share->maximum() /
                                             std::max({losses, judged, 1})));
            share->setAccessibleName(facts.back());
            QVBoxLayout* row = makeColumn({}, .1);
            row->addWidget(makeParagraph(facts.back()));
            row->addWidget(share);
            card->body()->addStretch(1);
            card->body()->addLayout(row);
        }
        card->body()->addStretch(1);
        card->setAccessibleName(facts.join(". "));
        return card;
    }

private:
    using Game = storage::Trend::Game;

    QPolygonF wins(const std::function<std::optional<double>(const Game&)>& figure) const {
        QPolygonF values;
        for (int index = 0; index < std::ssize(trend_.games); ++index) {
            if (const auto value = figure(trend_.games[index]); value && trend_.games[index].won) {
                values << QPointF(index, *value);
            }
        }
        return values;
    }

    static QString changeIn(const QPolygonF& values, const std::function<QString(double)>& label) {
        const QPolygonF means = movingMeanOf(values);
        if (means.size() < 2) {
            return means.isEmpty() ? QString() : tr("Mean: %1.").arg(label(means.front().y()));
        }
        return tr("Mean of the first %1: %2. Of the latest %1: %3.")
            .arg(QString::number(windowFor(values)), label(means.front().y()),
                 label(means.back().y()));
    }

    static Card* titled(const QString& title) {
        auto* card = new Card;
        card->body()->setSpacing(ems(.25));
        card->body()->addWidget(makeParagraph(title, TextStyle::Strong));
        return card;
    }

    QWidget* card(const QString& title, Chart::Data data, const QString& facts) const {
        // A chart of one game, or a level line, would show nothing.
        const QRectF range = data.bounds();
        if (range.width() == 0 || range.height() == 0) {
            return nullptr;
        }
        Card* card = titled(title);
        const auto dateAt = [this](double index) {
            const QDate date = storage::dateIn(trend_.games.at(qRound(index)).date).date();
            return QLocale().toString(date, QLocale::ShortFormat);
        };
        data.first = dateAt(range.left());
        data.last = dateAt(range.right());
        card->body()->addWidget(new Chart(context_.preferences, std::move(data), facts), 1);
        card->body()->addWidget(makeParagraph(facts, TextStyle::Quiet));
        card->setAccessibleName(tr("%1: %2").arg(title, facts));
        return card;
    }

    Context& context_;
    storage::PastFilter scope_;
    storage::Trend trend_;
};

} // namespace

std::vector<QWidget*> makeTrendCards(Context& context, const storage::PastFilter& scope,
                                     int losses) {
    const TrendCards trends(context, scope);
    const GameView& game = viewOf(scope.game);
    std::vector<QWidget*> cards;
    if (scope.table) {
        cards.push_back(trends.times());
    }
    cards.push_back(trends.winRate());
    if (!game.skillFigures({}, scope.table.has_value()).empty()) {
        cards.push_back(trends.skill());
    }
    if (!game.lossCauses().empty() && losses > 0) {
        cards.push_back(trends.causes(losses));
    }
    std::erase(cards, nullptr);
    return cards;
}

} // namespace flagday::ui

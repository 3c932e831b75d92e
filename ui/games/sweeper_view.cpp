#include "core/storage/scores/past_games.h"
#include "core/storage/scores/scores.h"
#include "ui/games/game_view.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/wording/games.h"

#include <QCoreApplication>
#include <QLocale>

namespace flagday::ui {
namespace {

class SweeperView final : public GameView {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::SweeperView)

public:
    bool isRace(RuleSet rules) const override { return rules != RuleSet::Puzzle; }

    Figure puzzleCounter(const Picture& picture, std::optional<int> /*par*/,
                         bool timed) const override {
        const Header& header = picture.header;
        const int mines = header.flagsLeft.value_or(0);
        const QString slips =
            header.slips > 0 ? tr("%n slip(s)", nullptr, header.slips) : QString();
        if (timed) {
            return {wording::joined({tr("%n mine(s) left", nullptr, std::max(mines, 0)), slips}),
                    wording::clockTime(std::chrono::seconds(header.seconds))};
        }
        //: The number stands before this, in larger type.
        return {wording::joined({tr("mine(s) left", nullptr, std::abs(mines)), slips}),
                QString::number(mines)};
    }

    std::vector<std::string_view> verbs() const override {
        return {command::flagMode, command::nextNumber, command::odds, command::pencil};
    }

    std::vector<storage::Ranking> rankings() const override { return {storage::Ranking::Fastest}; }
    QString skillName() const override { return tr("3BV/s"); }
    std::optional<double> skillOf(RoundStats stats, Millis time) const override {
        return storage::rateOf(stats.bbbv, time);
    }
    QString skillText(double rate) const override { return QLocale().toString(rate, 'f', 2); }

    std::vector<Figure> skillFigures(const storage::Statistics& figures,
                                     bool /*oneTable*/) const override {
        return {{tr("Best 3BV/s"), figures.bestRate ? skillText(*figures.bestRate) : "–"},
                {tr("Mean 3BV/s"), figures.meanRate ? skillText(*figures.meanRate) : "–"}};
    }

    std::vector<storage::GameOrder> orders() const override {
        using enum storage::GameOrder;
        return {Latest, Time, Rate, Efficiency};
    }

    std::vector<sweeper::DigVerdict> lossCauses() const override {
        using enum sweeper::DigVerdict;
        return {Blunder, Needless, Forced};
    }

    bool hasPar() const override { return false; }

    QString starRules() const override {
        return tr("A puzzle never needs a guess. Solve it with no slip, guess or hint for three "
                  "stars, or with one or two of them for two.");
    }
    bool countsClicks() const override { return true; }
};

} // namespace

const GameView& sweeperView() {
    static const SweeperView view;
    return view;
}

} // namespace flagday::ui

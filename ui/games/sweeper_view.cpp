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
    bool isRace(Origin origin) const override {
        return origin == Origin::Dealt || origin == Origin::Daily;
    }

    Figure puzzleCounter(const Picture& picture, std::optional<int> /*par*/) const override {
        const auto flags = picture.header.flagsLeft;
        return {flags ? tr("Flags left: %1").arg(*flags)
                      : tr("To clean: %1").arg(picture.header.counter),
                wording::clockTime(std::chrono::seconds(picture.header.seconds))};
    }

    std::vector<std::string_view> verbs() const override {
        return {command::flagMode, command::nextNumber, command::odds};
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

    bool hasStars() const override { return false; }
    bool countsClicks() const override { return true; }
};

} // namespace

const GameView& sweeperView() {
    static const SweeperView view;
    return view;
}

} // namespace flagday::ui

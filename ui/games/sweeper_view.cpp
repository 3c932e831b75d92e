#include "core/storage/scores/scores.h"
#include "ui/games/game_view.h"
#include "ui/kit/commands/command_ids.h"

#include <QCoreApplication>
#include <QLocale>

namespace flagday::ui {
namespace {

class SweeperView final : public GameView {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::SweeperView)

public:
    Figure secondCounter(const Picture& picture) const override {
        return {tr("Flags left"),
                picture.header.flagsLeft ? QString::number(*picture.header.flagsLeft) : "-"};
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

    std::vector<sweeper::DigVerdict> lossCauses() const override {
        using enum sweeper::DigVerdict;
        return {Blunder, Needless, Forced};
    }

    bool hasStars() const override { return false; }
    bool countsClicks() const override { return true; }
    QStringList endingFigures(const catalog::Record& /*record*/,
                              RoundStats /*tally*/) const override {
        return {};
    }
};

} // namespace

const GameView& sweeperView() {
    static const SweeperView view;
    return view;
}

} // namespace flagday::ui

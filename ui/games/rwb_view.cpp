#include "core/storage/scores/past_games.h"
#include "core/storage/scores/scores.h"
#include "ui/games/game_view.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/wording/games.h"

#include <QCoreApplication>
#include <QLocale>

namespace flagday::ui {
namespace {

class RwbView final : public GameView {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::RwbView)

public:
    bool isRace(RuleSet /*rules*/) const override { return false; }

    Figure puzzleCounter(const Picture& picture, std::optional<int> par,
                         bool /*timed*/) const override {
        //: The number stands before this, in larger type.
        return {wording::joined({tr("move(s)", nullptr, picture.header.counter),
                                 par ? tr("par %1").arg(*par) : QString()}),
                QString::number(picture.header.counter)};
    }

    std::vector<std::string_view> verbs() const override {
        return {command::flip, command::upAndFire, command::compare};
    }

    std::vector<storage::Ranking> rankings() const override {
        return {storage::Ranking::FewestMoves, storage::Ranking::Fastest};
    }
    QString skillName() const override { return tr("Moves"); }
    std::optional<double> skillOf(RoundStats stats, Millis /*time*/) const override {
        return stats.moves;
    }
    QString skillText(double moves) const override {
        return QLocale().toString(std::round(moves * 10) / 10);
    }

    std::vector<Figure> skillFigures(const storage::Statistics& figures,
                                     bool oneTable) const override {
        if (!oneTable) {
            return {};
        }
        return {{tr("Fewest moves"), figures.fewestMoves ? skillText(*figures.fewestMoves) : "–"},
                {tr("Median moves"), figures.medianMoves ? skillText(*figures.medianMoves) : "–"}};
    }

    std::vector<storage::GameOrder> orders() const override {
        using enum storage::GameOrder;
        return {Latest, Time, Moves};
    }

    std::vector<sweeper::DigVerdict> lossCauses() const override { return {}; }
    bool hasPar() const override { return true; }

    QString starRules() const override {
        return tr("Steps and flips are moves. Win in par for three stars, or a few moves over it "
                  "for two. A hint allows one star.");
    }
    bool countsClicks() const override { return false; }
};

} // namespace

const GameView& rwbView() {
    static const RwbView view;
    return view;
}

} // namespace flagday::ui

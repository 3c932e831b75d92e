#include "core/catalog/stars.h"
#include "core/storage/scores/scores.h"
#include "ui/games/game_view.h"
#include "ui/kit/commands/command_ids.h"

#include <QCoreApplication>
#include <QLocale>

namespace flagday::ui {
namespace {

class RwbView final : public GameView {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::RwbView)

public:
    Figure secondCounter(const Picture& picture) const override {
        const bool paused = picture.header.status == Status::Paused;
        return {tr("Red in sight"), paused ? "-" : QString::number(picture.tiles.count(Tile::Red))};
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

    std::vector<sweeper::DigVerdict> lossCauses() const override { return {}; }
    bool hasStars() const override { return true; }
    bool countsClicks() const override { return false; }

    QStringList endingFigures(const catalog::Record& record, RoundStats stats) const override {
        const int moves = catalog::countedMoves(record);
        return {moves == stats.moves ? tr("%n move(s)", nullptr, moves)
                                     : tr("%n move(s), with those undone", nullptr, moves),
                stats.bumps > 0 ? tr("%n bump(s)", nullptr, stats.bumps) : QString()};
    }
};

} // namespace

const GameView& rwbView() {
    static const RwbView view;
    return view;
}

} // namespace flagday::ui

#include "ui/pages/scores/everyones_scores.h"

#include "core/storage/scores/results.h"
#include "core/storage/store.h"
#include "ui/kit/players.h"

namespace flagday::ui {
namespace {

std::vector<storage::PlayerEntry> playersToShow(Context& context, bool everyone) {
    std::vector<storage::PlayerEntry> players;
    if (everyone) {
        players = context.players.others();
    }
    players.insert(players.begin(), context.players.current());
    return players;
}

} // namespace

std::vector<OwnedScore> topTenOf(Context& context, const storage::TableKey& key,
                                 storage::Ranking ranking, bool everyone) {
    std::vector<OwnedScore> scores;
    for (const storage::PlayerEntry& player : playersToShow(context, everyone)) {
        useStoreOf(context, player, [&](storage::Store& store) {
            for (storage::Score score : store.scores.topTen(key, ranking)) {
                score.name = everyone ? Players::nameOf(player) : score.name;
                scores.push_back({player, std::move(score)});
            }
        });
    }
    if (everyone) {
        std::ranges::stable_sort(scores, {}, [&](const OwnedScore& owned) {
            const storage::Score& score = owned.score;
            return std::tuple(ranking == storage::Ranking::FewestMoves ? score.stats.moves : 0,
                              key.access == Access::Direct ? score.time.count() : score.scanSteps,
                              score.date.toMSecsSinceEpoch());
        });
        scores.resize(std::min<std::size_t>(scores.size(), storage::topPlaces));
    }
    return scores;
}

std::vector<storage::Table> tablesOf(Context& context, GameId game, bool everyone) {
    std::vector<storage::Table> tables;
    for (const storage::PlayerEntry& player : playersToShow(context, everyone)) {
        useStoreOf(context, player, [&](storage::Store& store) {
            const std::vector<storage::Table> known = tables;
            for (const storage::Table& table : store.scores.tables(game)) {
                if (std::ranges::count(known, table.key, &storage::Table::key) == 0) {
                    tables.push_back(table);
                }
            }
        });
    }
    return tables;
}

} // namespace flagday::ui

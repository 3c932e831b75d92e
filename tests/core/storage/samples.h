#pragma once

#include "core/storage/library/changes.h"
#include "core/storage/library/drafts.h"
#include "core/storage/library/import.h"
#include "core/storage/library/packs.h"
#include "core/storage/scores/past_games.h"
#include "core/storage/scores/progress.h"
#include "core/storage/scores/rounds.h"
#include "core/storage/scores/scores.h"
#include "core/storage/store.h"

namespace flagday::storage::samples {

inline constexpr catalog::DealRequest beginner{GameId::Sweeper, {9, 9}, 10, Deal::Random};
inline constexpr catalog::DealRequest smallRwb{GameId::Rwb, {6, 6}};

inline catalog::Board boardOf(const catalog::DealRequest& request, int seed) {
    Random random(seed);
    return *catalog::deal(request, std::nullopt, random);
}

inline catalog::Record dealt(const catalog::DealRequest& request, int seed = 1) {
    return {{boardOf(request, seed)}, {.rules = request.rules, .deal = request.deal}};
}

inline catalog::Record designed(int seed, const std::string& title = "Stripes") {
    return {{boardOf(smallRwb, seed), title}, {.origin = Origin::Designed}};
}

/// The store never plays moves, so these need only differ from each other.
inline void addMove(catalog::Record& record, MoveKind kind = MoveKind::Flag) {
    const int count = static_cast<int>(record.history.moves.size());
    record.history.elapsed += Millis(250);
    record.history.moves.push_back({record.history.elapsed, {kind, {count % 9, count / 9 % 9}}});
}

inline ScoreRank win(Store& store, catalog::Record record, int millis, const QString& name = "Ann",
                     RoundStats stats = {.moves = 20}) {
    record.history.elapsed = Millis(millis);
    return store.results.finish(RoundId::createUuid(), record, Outcome::Won, stats, name);
}

inline ScoreRank lose(Store& store, const catalog::Record& record) {
    return store.results.finish(RoundId::createUuid(), record, Outcome::Lost, {}, "Ann");
}

inline std::vector<Problem::Code> takeProblems(Store& store) {
    std::vector<Problem::Code> codes;
    while (const auto problem = store.database.takeProblem()) {
        codes.push_back(problem->code);
    }
    return codes;
}

inline QStringList hostileTexts() {
    return {"'); DROP TABLE results; --",
            "<b>x</b>",
            "../x",
            "100% _ \\ ? :name %1",
            "\"a\",b",
            "Żółć 💣 \u05e9\u05dc\u05d5\u05dd",
            QString::fromUtf8("a\0b\r\nc", 6),
            QString()};
}

/// Says how many were new.
inline std::optional<int> importAll(Store& store, std::span<const catalog::Puzzle> puzzles) {
    Import import(store.database);
    while (!puzzles.empty()) {
        const std::vector<PreparedBoard> batch = Import::prepareBatch(puzzles);
        import.add(batch);
        puzzles = puzzles.subspan(batch.size());
    }
    return import.finish();
}

inline KeptDraft draftOfSeed(int seed) {
    return {Drafts::newId(), GameId::Rwb, catalog::draftOf(designed(seed).puzzle)};
}

} // namespace flagday::storage::samples

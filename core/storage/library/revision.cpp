#include "core/storage/library/revision.h"

#include "core/storage/scores/scoring.h"

#include <map>

namespace flagday::storage {
namespace {

using BoardKey = std::string (*)(const formats::Contents&, std::size_t);

constexpr std::array<BoardKey, 3> boardKeys{
    [](const formats::Contents& pack, std::size_t place) {
        return place < pack.pack.boardIds.size() ? pack.pack.boardIds[place] : std::string();
    },
    [](const formats::Contents& pack, std::size_t place) {
        return layoutOf(pack.puzzles[place].board).toStdString();
    },
    [](const formats::Contents& pack, std::size_t place) { return pack.puzzles[place].title; }};

QString titleAt(const formats::Contents& pack, std::size_t place) {
    const std::string& title = pack.puzzles[place].title;
    return title.empty() ? QString::number(place + 1) : QString::fromStdString(title);
}

} // namespace

std::optional<StoredPack> packRevisedBy(const formats::Contents& arriving,
                                        std::span<const StoredPack> packs) {
    std::optional<StoredPack> latest;
    for (const StoredPack& pack : packs) {
        const bool same =
            pack.uuid.toStdString() == arriving.pack.id &&
            (!pack.uuid.isEmpty() || (pack.title.toStdString() == arriving.title &&
                                      pack.author.toStdString() == arriving.pack.author));
        if (same && !pack.own && (!latest || pack.revision >= latest->revision)) {
            latest = pack;
        }
    }
    return latest;
}

Revision compareRevisions(const formats::Contents& before, const formats::Contents& after) {
    std::map<std::size_t, std::size_t> origins;
    std::vector<bool> paired(before.puzzles.size());
    for (const BoardKey keyOf : boardKeys) {
        std::multimap<std::string, std::size_t> unpaired;
        for (std::size_t place = 0; place < paired.size(); ++place) {
            if (!paired[place]) {
                unpaired.emplace(keyOf(before, place), place);
            }
        }
        unpaired.erase("");
        for (std::size_t place = 0; place < after.puzzles.size(); ++place) {
            const std::string key = origins.contains(place) ? "" : keyOf(after, place);
            if (const auto twin = unpaired.lower_bound(key);
                twin != unpaired.end() && twin->first == key) {
                paired[origins[place] = twin->second] = true;
                unpaired.erase(twin);
            }
        }
    }
    Revision revision{
        .reordered =
            !std::ranges::is_sorted(origins, {}, [](const auto& pair) { return pair.second; }),
        .relabelled = before.title != after.title || before.pack.author != after.pack.author ||
                      before.pack.note != after.pack.note};
    for (std::size_t place = 0; place < after.puzzles.size(); ++place) {
        if (!origins.contains(place)) {
            revision.added << titleAt(after, place);
        } else if (const catalog::Puzzle& old = before.puzzles[origins[place]];
                   old != after.puzzles[place]) {
            (old.board == after.puzzles[place].board ? revision.reworded : revision.changed)
                << titleAt(after, place);
        }
    }
    for (std::size_t place = 0; place < paired.size(); ++place) {
        if (!paired[place]) {
            revision.removed << titleAt(before, place);
        }
    }
    return revision;
}

} // namespace flagday::storage

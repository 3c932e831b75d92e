#include "core/storage/library/markbook.h"

#include "core/formats/native/results_text.h"
#include "core/storage/sql/database.h"

#include <QCryptographicHash>

#include <algorithm>

namespace flagday::storage {
namespace {

/// Players who gave no name must not take each other's place.
QString playerKeyOf(const formats::Results& results) {
    if (results.player.empty()) {
        const QByteArray text = formats::writeResults({}, {}, results);
        return '\n' + QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
    }
    return QString::fromStdString(results.player)
        .normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .simplified();
}

std::optional<formats::Results> resultsIn(const QVariant& field) {
    const auto contents = formats::readResults(field.toString());
    return contents && *contents ? (*contents)->results : std::nullopt;
}

/// `newer`, after those attempts of `older` that it does not make up for.
formats::Results withEarlier(formats::Results newer, const formats::Results& older) {
    const auto isMadeUpFor = [&newer](const formats::Attempt& old) {
        return std::ranges::any_of(newer.attempts, [&old](const formats::Attempt& other) {
            return other.replay.puzzle.board == old.replay.puzzle.board;
        });
    };
    std::vector<formats::Attempt> attempts = older.attempts;
    std::erase_if(attempts, isMadeUpFor);
    newer.attempts.insert(newer.attempts.begin(), attempts.begin(), attempts.end());
    return newer;
}

} // namespace

MarkbookKey markbookKeyOf(const formats::Contents& file) {
    return {QString::fromStdString(file.pack.id), QString::fromStdString(file.title)};
}

Markbook::Entry Markbook::enter(const formats::Contents& file) {
    const formats::Results& arriving = file.results.value();
    const QVariantList key{markbookKeyOf(file).text(), playerKeyOf(arriving)};
    Entry entry = Entry::NotSaved;
    const bool written = database_.write([&](Connection& sql) {
        const auto kept =
            resultsIn(sql.value("SELECT results FROM markbook WHERE (pack, player) = (?, ?)", key));
        const bool older = kept && arriving.date < kept->date;
        // The order in which a player's files are opened makes no difference.
        const formats::Results merged = !kept   ? arriving
                                        : older ? withEarlier(*kept, arriving)
                                                : withEarlier(arriving, *kept);
        entry = !kept            ? Entry::Added
                : older          ? Entry::Older
                : merged == kept ? Entry::Same
                                 : Entry::Replaced;
        if (merged != kept) {
            sql.query("REPLACE INTO markbook VALUES (?, ?, ?)",
                      key + QVariantList{formats::writeResults(file.title, {}, merged)});
        }
    });
    return written ? entry : Entry::NotSaved;
}

bool Markbook::remove(const MarkbookKey& pack, const formats::Results& player) {
    return database_.write("DELETE FROM markbook WHERE (pack, player) = (?, ?)",
                           {pack.text(), playerKeyOf(player)});
}

std::vector<formats::Results> readMarkbook(Connection& sql, const MarkbookKey& pack,
                                           const TaskControl& control) {
    const Rows rows =
        sql.query("SELECT results FROM markbook WHERE pack = ? ORDER BY player", {pack.text()});
    Budget progress(std::ssize(rows), control);
    std::vector<formats::Results> players;
    for (auto row = rows.begin(); row != rows.end() && progress.spend(1); ++row) {
        if (auto results = resultsIn(row->front())) {
            players.push_back(*std::move(results));
        }
    }
    return players;
}

} // namespace flagday::storage

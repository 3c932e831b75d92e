#include "core/storage/library/drafts.h"

#include "core/formats/native/draft_text.h"
#include "core/storage/library/changes.h"
#include "core/storage/sql/database.h"
#include "core/storage/sql/fields.h"

namespace flagday::storage {

DraftId Drafts::newId() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

bool Drafts::save(const KeptDraft& draft, State state) {
    return database_.writeEventually(
        "draft " + draft.id, "REPLACE INTO drafts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?)",
        QVariantList{draft.id, fieldOf(draft.game), wordsOf(draft.draft.title, draft.draft.author)}
            << fieldsOf(draft.target) << QString::fromStdString(draft.targetTitle)
            << draft.targetDigest << fieldOf(state) << QDateTime::currentMSecsSinceEpoch()
            << formats::writeDraft(draft.game, draft.draft));
}

void Drafts::discard(const DraftId& id) {
    database_.writeEventually("draft " + id, "DELETE FROM drafts WHERE uuid = ?", {id});
}

bool Drafts::remove(const DraftId& id) {
    return database_.write([&](Connection& sql) {
        sql.query("UPDATE drafts SET removed_at = ? WHERE uuid = ?", {stampChange(sql), id});
    });
}

int Drafts::count(const Search& search) {
    const Filter filter = filterFor(search);
    const Rows rows = database_.readLatest("SELECT count(*) FROM drafts WHERE " + filter.condition,
                                           filter.values);
    return rows.empty() ? 0 : rows[0][0].toInt();
}

std::vector<KeptDraft> Drafts::page(const Search& search, int first, int most) {
    Filter filter = filterFor(search);
    return select(filter.condition + " ORDER BY saved_at DESC, rowid DESC LIMIT ? OFFSET ?",
                  filter.values << most << first);
}

std::optional<KeptDraft> Drafts::load(const DraftId& id) {
    auto found = select("removed_at IS NULL AND uuid = ?", {id});
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<KeptDraft> Drafts::takeRecovered() {
    std::vector<KeptDraft> recovered =
        select("removed_at IS NULL AND editing ORDER BY saved_at", {});
    for (const KeptDraft& draft : recovered) {
        save(draft, State::PutAway);
    }
    return recovered;
}

std::vector<KeptDraft> Drafts::select(const QString& clauses, const QVariantList& values) {
    std::vector<KeptDraft> drafts;
    for (const Row& row : database_.readLatest("SELECT uuid, draft, home_board, home_file, "
                                               "home_title, home_digest FROM drafts WHERE " +
                                                   clauses,
                                               values)) {
        if (auto read = formats::readDraft(row[1].toByteArray())) {
            drafts.push_back({row[0].toString(), read->game, std::move(read->draft),
                              saveTargetIn(row[2], row[3]), row[4].toString().toStdString(),
                              row[5].toString()});
        }
    }
    return drafts;
}

} // namespace flagday::storage

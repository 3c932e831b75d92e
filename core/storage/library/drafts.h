#pragma once

#include "core/catalog/drafts.h"
#include "core/storage/library/save_targets.h"
#include "core/storage/library/search.h"

namespace flagday::storage {

using DraftId = QString;

/// Unsaved work, playable or not.
struct KeptDraft {
    DraftId id;
    GameId game = GameId::Rwb;
    edit::Draft draft;
    SaveTarget target;
    /// What the save target was called when the draft was last level with it, which tells a rename
    /// made there from one made in the editor.
    std::string targetTitle;
    /// Of what a save target file held then, which tells when something else has written to it.
    QString targetDigest;

    friend bool operator==(const KeptDraft&, const KeptDraft&) = default;
};

class Drafts {
public:
    /// Whether an editor still has the draft, or the designer has put it away.
    enum class State : bool { PutAway, Editing };

    explicit Drafts(Database& database) : database_(database) {}

    static DraftId newId();

    /// False if it has to wait for the database.
    bool save(const KeptDraft& draft, State state);
    /// Deletes the draft. Unlike `remove`, this cannot be undone.
    void discard(const DraftId& id);
    /// This can be undone through Changes.
    bool remove(const DraftId& id);

    int count(const Search& search = {});
    /// The last changed first.
    std::vector<KeptDraft> page(const Search& search, int first, int most);
    std::optional<KeptDraft> load(const DraftId& id);

    /// The drafts whose editor ended without a word. Each is given once. Ask before any editor
    /// opens.
    std::vector<KeptDraft> takeRecovered();

private:
    std::vector<KeptDraft> select(const QString& clauses, const QVariantList& values);

    Database& database_;
};

} // namespace flagday::storage

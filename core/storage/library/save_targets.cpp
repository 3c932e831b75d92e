#include "core/storage/library/save_targets.h"

#include "core/storage/library/library.h"
#include "core/storage/sql/database.h"

namespace flagday::storage {

QVariantList fieldsOf(const SaveTarget& target) {
    return {target.board ? QVariant(*target.board) : QVariant(), target.file};
}

SaveTarget saveTargetIn(const QVariant& board, const QVariant& file) {
    return {board.isNull() ? std::nullopt : std::optional(board.toLongLong()), file.toString()};
}

void SaveTargets::note(const catalog::Board& board, const SaveTarget& target) {
    const QString layout = layoutOf(board);
    const QString subject = "home " + layout;
    if (target) {
        database_.writeEventually(subject, "REPLACE INTO homes VALUES (?, ?, ?)",
                                  QVariantList{layout} + fieldsOf(target));
    } else {
        database_.writeEventually(subject, "DELETE FROM homes WHERE layout = ?", {layout});
    }
}

SaveTarget SaveTargets::of(const catalog::Puzzle& puzzle) {
    for (const Row& row :
         database_.readLatest("SELECT home_board, home_file FROM homes WHERE layout = ?",
                              {layoutOf(puzzle.board)})) {
        return saveTargetIn(row[0], row[1]);
    }
    QVariant twin;
    database_.read([&](Connection& sql) { twin = findTwin(sql, prepare(puzzle)); });
    return saveTargetIn(twin, {});
}

} // namespace flagday::storage

#include "core/storage/homes.h"

#include "core/storage/library.h"

namespace flagday::storage {

QVariantList fieldsOf(const Home& home) {
    return {home.board ? QVariant(*home.board) : QVariant(), home.file};
}

Home homeIn(const QVariant& board, const QVariant& file) {
    return {board.isNull() ? std::nullopt : std::optional(board.toLongLong()), file.toString()};
}

void Homes::note(const catalog::Board& board, const Home& home) {
    const QString layout = layoutOf(board);
    const QString subject = "home " + layout;
    if (home) {
        database_.writeEventually(subject, "REPLACE INTO homes VALUES (?, ?, ?)",
                                  QVariantList{layout} + fieldsOf(home));
    } else {
        database_.writeEventually(subject, "DELETE FROM homes WHERE layout = ?", {layout});
    }
}

Home Homes::of(const catalog::Puzzle& puzzle) {
    for (const Row& row :
         database_.readLatest("SELECT home_board, home_file FROM homes WHERE layout = ?",
                              {layoutOf(puzzle.board)})) {
        return homeIn(row[0], row[1]);
    }
    QVariant twin;
    database_.read([&](Connection& sql) { twin = findTwin(sql, prepare(puzzle)); });
    return homeIn(twin, {});
}

} // namespace flagday::storage

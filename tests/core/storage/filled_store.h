#pragma once

#include "core/storage/sql/schema.h"
#include "tests/core/storage/fresh_store.h"
#include "tests/support/boards.h"

namespace flagday::storage::samples {

/// Every kind of row, with records that overflow their pages. Each seed adds a board and a score.
inline void fillStore(Store& store, int firstSeed, int endSeed) {
    const PackId pack = *store.packs.create(QString("Week %1").arg(firstSeed), "Ann");
    for (int seed = firstSeed; seed < endSeed; ++seed) {
        const catalog::DealRequest large{GameId::Sweeper, {90, 90}, 900, Deal::Random};
        const BoardId id = *store.library.add({boardOf(seed % 45 == 0 ? large : smallRwb, seed),
                                               "Board " + std::to_string(seed), "Ann"});
        const Millis time(1000 + seed);
        store.results.finish(RoundId::createUuid(),
                             {{test::rwbBoard(seed % 2 == 0 ? "@r/bb" : "@r/bb/bb"), "Walk"},
                              {.origin = Origin::Designed},
                              {{{time, {MoveKind::Try, {1, 0}}}}, time}},
                             Outcome::Won, {.moves = 1}, "Zoë");
        if (seed % 5 == 1) {
            store.packs.add(pack, *store.library.board(id));
        }
        if (seed % 25 == 7) {
            catalog::Record record = designed(seed);
            while (record.history.moves.size() < 100) {
                addMove(record);
            }
            store.rounds.save(RoundId::createUuid(), record);
            store.drafts.save(draftOfSeed(seed), Drafts::State::PutAway);
            store.library.replace(id, designed(seed + 1000).puzzle);
            store.saveTargets.note(record.puzzle.board, {id});
            store.progress.noteDailyWin(QDate(2027, 1, 1).addDays(seed));
        }
    }
}

/// Each row of each table as text.
inline QSet<QString> rowsIn(Connection& sql) {
    QSet<QString> rows;
    for (const QString& table : tablesOf(sql)) {
        for (const Row& row : sql.query("SELECT * FROM " + table)) {
            QString text = table;
            for (const QVariant& field : row) {
                text += field.isNull() ? QString("|null")
                                       : QString("|%1 ").arg(field.typeId()) + field.toString();
            }
            rows << text;
        }
    }
    return rows;
}

inline QSet<QString> rowsIn(Store& store) {
    QSet<QString> rows;
    store.database.read([&](Connection& sql) { rows = rowsIn(sql); });
    return rows;
}

inline QByteArray bytesAt(const QString& path) {
    return test::readFile(QFileInfo(path).filesystemFilePath());
}

inline void putBytes(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
}

} // namespace flagday::storage::samples

#pragma once

#include "core/storage/connection.h"

#include <QByteArray>

namespace flagday::storage {

/// Reads the pages of an SQLite file without SQLite, which gives up on a whole table, or on the
/// whole file, for one bad page. It follows https://www.sqlite.org/fileformat2.html.
class DamagedFile {
public:
    struct Record {
        /// None in an index, and in a table without row ids.
        std::optional<qint64> rowId;
        Row fields;
    };

    struct Tree {
        std::vector<Record> records;
        /// Pages and records that could not be read.
        int faults = 0;
    };

    /// `log` is the write-ahead log, whose pages are later than the file's.
    DamagedFile(QByteArray bytes, QByteArrayView log);

    /// Nothing if the header is gone.
    std::optional<int> userVersion() const;

    /// A page is read only once, by the first tree that claims it.
    Tree claimTree(qint64 root);
    /// The records on the pages that no tree has claimed.
    std::vector<Record> strays() const;

private:
    bool hasHeader() const;
    void applyLog(QByteArrayView log);
    void claimFreePages();
    bool claim(qint64 number);
    QByteArrayView page(qint64 number) const;
    /// Returns the pages below it.
    std::vector<qint64> readPage(qint64 number, Tree& tree) const;
    std::optional<QByteArray> payloadAt(QByteArrayView cell, qint64 size, bool inTable) const;

    QByteArray bytes_;
    int pageSize_ = 4096;
    std::vector<bool> claimed_;
};

} // namespace flagday::storage

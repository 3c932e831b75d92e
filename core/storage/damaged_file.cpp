#include "core/storage/damaged_file.h"

#include "core/formats/bits.h"

#include <bit>

namespace flagday::storage {

namespace {

using formats::ByteReader;

constexpr int fileHeaderBytes = 100;
constexpr int pageSizeAt = 16;
constexpr int freeListAt = 32;
constexpr int userVersionAt = 60;
constexpr int pointerBytes = 4;

enum PageType : std::uint8_t { IndexBranch = 2, TableBranch = 5, IndexLeaf = 10, TableLeaf = 13 };

ByteReader readerAt(QByteArrayView bytes, qint64 offset) {
    ByteReader reader(bytes);
    reader.take(offset);
    return reader;
}

qint64 takeVarint(ByteReader& reader) {
    constexpr int shortBytes = 8;
    quint64 value = 0;
    for (int index = 0; index < shortBytes; ++index) {
        const int byte = reader.byte();
        value = value << 7U | (byte & 0x7f);
        if (byte < 0x80) {
            return static_cast<qint64>(value);
        }
    }
    return static_cast<qint64>(value << 8U | reader.byte());
}

qint64 takeSigned(ByteReader& reader, int bytes) {
    auto value = static_cast<quint64>(qint64{static_cast<std::int8_t>(reader.byte())});
    while (--bytes > 0) {
        value = value << 8U | reader.byte();
    }
    return static_cast<qint64>(value);
}

QVariant takeField(ByteReader& body, qint64 serialType) {
    constexpr std::array integerBytes{0, 1, 2, 3, 4, 6, 8};
    enum : std::uint8_t { Null = 0, Real = 7, Zero = 8, FirstBlob = 12 };
    if (serialType >= FirstBlob) {
        const QByteArrayView bytes = body.take((serialType - FirstBlob) / 2);
        return serialType % 2 == 0 ? QVariant(bytes.toByteArray()) : QString::fromUtf8(bytes);
    }
    if (serialType >= Zero) {
        return serialType - Zero;
    }
    if (serialType == Real) {
        return std::bit_cast<double>(takeSigned(body, sizeof(double)));
    }
    return serialType <= Null ? QVariant() : takeSigned(body, integerBytes.at(serialType));
}

std::optional<Row> fieldsIn(QByteArrayView payload) {
    ByteReader body(payload);
    const qint64 headerBytes = takeVarint(body) - (payload.size() - body.rest().size());
    ByteReader header(body.take(std::max<qint64>(headerBytes, 0)));
    Row fields;
    while (!header.rest().isEmpty()) {
        fields << takeField(body, takeVarint(header));
    }
    const bool exact = !fields.isEmpty() && !body.overran() && body.rest().isEmpty();
    return exact ? std::optional(fields) : std::nullopt;
}

} // namespace

DamagedFile::DamagedFile(QByteArray bytes, QByteArrayView log) : bytes_(std::move(bytes)) {
    constexpr int smallestPage = 512;
    if (const int size = readerAt(bytes_, pageSizeAt).word();
        hasHeader() && size >= smallestPage && std::has_single_bit(unsigned(size))) {
        pageSize_ = size;
    }
    applyLog(log);
    claimed_.resize(bytes_.size() / pageSize_ + 1);
    claimFreePages();
}

std::optional<int> DamagedFile::userVersion() const {
    return hasHeader() ? std::optional<int>(readerAt(bytes_, userVersionAt).longWord())
                       : std::nullopt;
}

DamagedFile::Tree DamagedFile::claimTree(qint64 root) {
    Tree tree;
    for (std::vector<qint64> pages{root}; !pages.empty();) {
        const qint64 number = pages.back();
        pages.pop_back();
        if (claim(number)) {
            const std::vector<qint64> below = readPage(number, tree);
            pages.insert(pages.end(), below.rbegin(), below.rend());
        } else {
            ++tree.faults;
        }
    }
    return tree;
}

std::vector<DamagedFile::Record> DamagedFile::strays() const {
    Tree all;
    for (qint64 number = 1; number < std::ssize(claimed_); ++number) {
        if (!claimed_[number]) {
            readPage(number, all);
        }
    }
    return all.records;
}

bool DamagedFile::hasHeader() const {
    return bytes_.startsWith("SQLite format 3");
}

/// Only frames with the header's salt belong to the log, and only up to the last that commits.
void DamagedFile::applyLog(QByteArrayView log) {
    constexpr int saltAt = 16;
    constexpr int saltBytes = 8;
    constexpr int checksumBytes = 8;
    ByteReader reader = readerAt(log, saltAt);
    const QByteArrayView salt = reader.take(saltBytes);
    reader.take(checksumBytes);
    // The file may have been cut short, but a wild page number must not fill the memory.
    constexpr int mostMissingPages = 1 << 14;
    const qint64 mostPages = (bytes_.size() + log.size()) / pageSize_ + mostMissingPages;
    std::vector<std::pair<qint64, QByteArrayView>> uncommitted;
    while (true) {
        const qint64 number = reader.longWord();
        const bool commits = reader.longWord() != 0;
        const bool ours = reader.take(saltBytes) == salt;
        reader.take(checksumBytes);
        const QByteArrayView content = reader.take(pageSize_);
        if (reader.overran() || !ours) {
            return;
        }
        if (number >= 1 && number <= mostPages) {
            uncommitted.emplace_back(number, content);
        }
        if (commits) {
            for (const auto& [at, bytes] : std::exchange(uncommitted, {})) {
                bytes_.append(std::max<qint64>(at * pageSize_ - bytes_.size(), 0), '\0');
                bytes_.replace((at - 1) * pageSize_, pageSize_, bytes);
            }
        }
    }
}

/// They may still hold rows that were deleted.
void DamagedFile::claimFreePages() {
    for (qint64 trunk = hasHeader() ? readerAt(bytes_, freeListAt).longWord() : 0; claim(trunk);) {
        ByteReader reader(page(trunk));
        trunk = reader.longWord();
        const qint64 count = reader.longWord();
        for (qint64 leaf = 0; leaf < count && count < pageSize_ / pointerBytes; ++leaf) {
            claim(reader.longWord());
        }
    }
}

bool DamagedFile::claim(qint64 number) {
    if (page(number).isEmpty() || claimed_[number]) {
        return false;
    }
    claimed_[number] = true;
    return true;
}

QByteArrayView DamagedFile::page(qint64 number) const {
    return number >= 1 && number <= bytes_.size() / pageSize_
               ? QByteArrayView(bytes_).sliced((number - 1) * pageSize_, pageSize_)
               : QByteArrayView();
}

std::vector<qint64> DamagedFile::readPage(qint64 number, Tree& tree) const {
    ByteReader header = readerAt(page(number), number == 1 ? fileHeaderBytes : 0);
    const int type = header.byte();
    header.word(); // the first free block
    const int cells = header.word();
    header.take(3); // where the cells begin, and the bytes lost between them
    const bool branch = type == IndexBranch || type == TableBranch;
    if ((!branch && type != IndexLeaf && type != TableLeaf) || cells > pageSize_ / pointerBytes) {
        ++tree.faults;
        return {};
    }
    const qint64 lastChild = branch ? header.longWord() : 0;
    std::vector<qint64> children;
    for (int index = 0; index < cells; ++index) {
        ByteReader cell = readerAt(page(number), header.word());
        if (branch) {
            children.push_back(cell.longWord());
        }
        if (type == TableBranch) {
            continue;
        }
        const qint64 size = takeVarint(cell);
        const auto rowId = type == TableLeaf ? std::optional(takeVarint(cell)) : std::nullopt;
        const auto payload = payloadAt(cell.rest(), size, type == TableLeaf);
        if (auto fields = payload ? fieldsIn(*payload) : std::nullopt) {
            tree.records.push_back({rowId, *std::move(fields)});
        } else {
            ++tree.faults;
        }
    }
    if (branch) {
        children.push_back(lastChild);
    }
    return children;
}

std::optional<QByteArray> DamagedFile::payloadAt(QByteArrayView cell, qint64 size,
                                                 bool inTable) const {
    if (size < 0 || size > bytes_.size()) {
        return std::nullopt;
    }
    // The format's rule for how much stays on the page, and how much overflows.
    const int overflowBytes = pageSize_ - pointerBytes;
    const qint64 most = inTable ? pageSize_ - 35 : (pageSize_ - 12) * 64 / 255 - 23;
    const qint64 least = (pageSize_ - 12) * 32 / 255 - 23;
    const qint64 filling = least + (size - least) % overflowBytes;
    ByteReader reader(cell);
    QByteArray payload = reader.take(size <= most      ? size
                                     : filling <= most ? filling
                                                       : least)
                             .toByteArray();
    for (qint64 next = size <= most ? 0 : reader.longWord();
         payload.size() < size && !reader.overran();) {
        reader = ByteReader(page(next));
        next = reader.longWord();
        payload += reader.take(std::min<qint64>(size - payload.size(), overflowBytes));
    }
    return reader.overran() ? std::nullopt : std::optional(payload);
}

} // namespace flagday::storage

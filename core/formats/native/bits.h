#pragma once

#include "core/sweeper/board.h"

#include <QByteArray>
#include <QString>

namespace flagday::formats {

inline constexpr int byteBits = 8;
inline constexpr int base32Bits = 5;

/// How many groups of `groupBits` it takes to hold `bits`.
constexpr int groupsFor(int bits, int groupBits) {
    return (bits + groupBits - 1) / groupBits;
}

/// Takes `from` bits of each value, highest first, and deals them out in values of `to` bits.
/// Zero bits fill the last one.
QByteArray regroup(QByteArrayView values, int from, int to);

/// The digits 0-9 and a-v.
QString base32Digits(QByteArrayView values);
/// Takes either letter case.
std::optional<char> base32Value(QChar digit);

/// A value of one bit for each cell, in reading order.
template <class T, class Test> QByteArray bitsOf(const Grid<T>& grid, Test isSet) {
    QByteArray bits(grid.size().area(), Qt::Uninitialized);
    std::ranges::transform(grid, bits.begin(), [&](const T& value) { return char{isSet(value)}; });
    return bits;
}

QByteArray mineBits(const sweeper::Board& board);
/// There must be a bit for each cell; any more are ignored.
Grid<sweeper::Ground> groundOf(QByteArrayView bits, Size size);

/// Reads big-endian fields. Past the end it gives zeros and remembers it, so that a parser can
/// check once.
class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes) : rest_(bytes) {}

    int byte();
    int word();
    int threeBytes();
    qint64 longWord();
    QByteArrayView take(qsizetype count);
    /// Passes a string that ends in a zero byte.
    void skipString();
    /// A packed bitmap, as a value for each bit.
    QByteArray bitmap(Size size);

    QByteArrayView rest() const { return rest_; }
    bool overran() const { return overran_; }

private:
    QByteArrayView rest_;
    bool overran_ = false;
};

} // namespace flagday::formats

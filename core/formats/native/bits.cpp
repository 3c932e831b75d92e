#include "core/formats/native/bits.h"

namespace flagday::formats {
namespace {

constexpr QLatin1String base32Alphabet("0123456789abcdefghijklmnopqrstuv");

} // namespace

QByteArray regroup(QByteArrayView values, int from, int to) {
    QByteArray groups(groupsFor(static_cast<int>(values.size()) * from, to), Qt::Uninitialized);
    char* next = groups.data();
    const unsigned mask = (1U << to) - 1;
    unsigned held = 0;
    int heldBits = 0;
    for (const char value : values) {
        held = held << from | static_cast<std::uint8_t>(value);
        for (heldBits += from; heldBits >= to; heldBits -= to) {
            *next++ = static_cast<char>(held >> (heldBits - to) & mask);
        }
    }
    if (heldBits > 0) {
        *next = static_cast<char>(held << (to - heldBits) & mask);
    }
    return groups;
}

QString base32Digits(QByteArrayView values) {
    QString digits(values.size(), Qt::Uninitialized);
    std::ranges::transform(values, digits.begin(),
                           [](char value) { return base32Alphabet[value]; });
    return digits;
}

std::optional<char> base32Value(QChar digit) {
    static constexpr auto values = [] {
        std::array<std::optional<char>, 'z'> table{};
        for (qsizetype value = 0; value < base32Alphabet.size(); ++value) {
            const char lower = base32Alphabet[value].toLatin1();
            table.at(lower) = table.at(lower < 'a' ? lower : lower - 'a' + 'A') =
                std::optional(char(value));
        }
        return table;
    }();
    return digit.unicode() < values.size() ? values[digit.unicode()] : std::nullopt;
}

QByteArray mineBits(const sweeper::Board& board) {
    return bitsOf(board.ground, [](sweeper::Ground one) { return one == sweeper::Ground::Mine; });
}

Grid<sweeper::Ground> groundOf(QByteArrayView bits, Size size) {
    Grid<sweeper::Ground> ground(size);
    std::ranges::transform(bits.first(size.area()), ground.begin(), [](char bit) {
        return bit != 0 ? sweeper::Ground::Mine : sweeper::Ground::Safe;
    });
    return ground;
}

int ByteReader::byte() {
    const QByteArrayView one = take(1);
    return one.isEmpty() ? 0 : static_cast<std::uint8_t>(one.front());
}

int ByteReader::word() {
    const int high = byte();
    return high << byteBits | byte();
}

int ByteReader::threeBytes() {
    const int high = word();
    return high << byteBits | byte();
}

qint64 ByteReader::longWord() {
    const qint64 high = word();
    return high << 2 * byteBits | word();
}

QByteArrayView ByteReader::take(qsizetype count) {
    overran_ |= count > rest_.size();
    const QByteArrayView taken = rest_.first(std::min(count, rest_.size()));
    rest_ = rest_.sliced(taken.size());
    return taken;
}

void ByteReader::skipString() {
    take(std::ranges::find(rest_, '\0') - rest_.begin() + 1);
}

QByteArray ByteReader::bitmap(Size size) {
    return regroup(take(groupsFor(size.area(), byteBits)), byteBits, 1)
        .leftJustified(size.area(), '\0', true);
}

} // namespace flagday::formats

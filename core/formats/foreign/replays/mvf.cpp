#include "core/formats/foreign/replays/mouse_log.h"

#include <cmath>
#include <numeric>
#include <span>

namespace flagday::formats {
namespace {

/// Minesweeper Clone stores the state of the mouse at each change, and not the changes.
struct MvfSample {
    Millis at;
    bool left;
    bool right;
    bool middle;
    int x;
    int y;
};

std::vector<MouseEvent> changesAmong(const std::vector<MvfSample>& samples) {
    using enum MouseEvent::Kind;
    std::vector<MouseEvent> events;
    MvfSample before{};
    for (const MvfSample& now : samples) {
        for (const auto& [happened, kind] : {std::pair(true, Move),
                                             {now.left && !before.left, LeftDown},
                                             {now.right && !before.right, RightDown},
                                             {now.middle && !before.middle, MiddleDown},
                                             {!now.left && before.left, LeftUp},
                                             {!now.right && before.right, RightUp},
                                             {!now.middle && before.middle, MiddleUp}}) {
            if (happened) {
                events.push_back({now.at, kind, now.x, now.y});
            }
        }
        before = now;
    }
    return events;
}

/// From 0.97 on, the bits of a sample are shuffled. The key gives a decimal digit to each bit, and
/// the true order is that of the digits.
std::vector<int> mvfBitOrder(int key, int sampleBytes) {
    constexpr double shift = 1000;
    const double root = std::sqrt(key);
    const double shiftedRoot = std::sqrt(key + shift);
    const double first = std::sqrt(root + shift);
    const double second = std::sqrt(shiftedRoot + shift);
    const std::array waves{std::cos(first + shift), std::sin(std::sqrt(shiftedRoot)),
                           std::cos(first),         std::sin(std::sqrt(root) + shift),
                           std::cos(second),        std::sin(second)};
    QString digits;
    for (const double wave : std::span(waves).first(sampleBytes)) {
        digits +=
            QString::number(std::lrint(std::abs(wave) * 1e8)).rightJustified(byteBits, u'0', true);
    }
    std::vector<int> order(digits.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int bit) { return digits.at(bit).unicode(); });
    return order;
}

MvfSample unshuffled(QByteArrayView bytes, const std::vector<int>& order) {
    auto next = order.begin();
    const auto take = [&](int bits) {
        int value = 0;
        for (int bit = 0; bit < bits; ++bit, ++next) {
            value |= (bytes[*next / byteBits] >> (*next % byteBits) & 1) << bit;
        }
        return value;
    };
    MvfSample sample{};
    sample.right = take(1) != 0;
    sample.middle = take(1) != 0;
    sample.left = take(1) != 0;
    if (bytes.size() == 5) {
        sample.y = take(9);
        sample.x = take(9);
        sample.at = Millis(take(7) * 10);
        sample.at += std::chrono::seconds(take(10));
    } else {
        constexpr int margin = 32;
        sample.y = take(11) - margin;
        sample.x = take(11) - margin;
        sample.at = Millis(take(22));
    }
    return sample;
}

/// `reader` stands at the date. Samples have five bytes in 0.97, and six in 2006 and 2007.
Read<MouseLog> readShuffledMvf(ByteReader reader, int sampleBytes) {
    constexpr int dateLevelModeAndTimeBytes = 12;
    constexpr int statisticsBytes = 10;
    reader.take(dateLevelModeAndTimeBytes + (sampleBytes == 5 ? statisticsBytes : 0));
    const bool questionMarks = reader.byte() != 0;
    const auto board = takeBoard(reader, 1);
    reader.take(reader.byte()); // the player's name
    const std::vector<int> order = mvfBitOrder(reader.word(), sampleBytes);
    const QByteArrayView bytes = reader.take(reader.threeBytes() * sampleBytes);
    if (reader.overran() || !board) {
        return damagedReplay("MVF");
    }
    std::vector<MvfSample> samples;
    for (qsizetype at = 0; at < bytes.size(); at += sampleBytes) {
        samples.push_back(unshuffled(bytes.sliced(at, sampleBytes), order));
    }
    return MouseLog{
        .board = *board, .questionMarks = questionMarks, .events = changesAmong(samples)};
}

/// Before 0.97 there is no header and no count. The samples are in order of time, and the file
/// ends with the game's time, perhaps a name, and a checksum.
LogReading readPlainMvf(QByteArrayView bytes) {
    ByteReader reader(bytes);
    const auto board = takeBoard(reader, 0);
    const bool questionMarks = reader.byte() != 0;
    reader.take(1);
    if (reader.overran() || !board) {
        return std::nullopt;
    }
    const auto timeOf = [](int seconds, int hundredths) {
        return Millis(seconds * 1000 + hundredths * 10);
    };
    std::vector<MvfSample> samples;
    const auto endsAt = [&](int tailBytes) {
        ByteReader tail(bytes.last(std::min<qsizetype>(tailBytes, bytes.size())));
        const int seconds = tail.word();
        const Millis end = timeOf(seconds, tail.byte());
        samples.clear();
        for (ByteReader each = reader; each.rest().size() >= tailBytes;) {
            const int whole = each.byte();
            const Millis at = timeOf(whole, each.byte());
            const int buttons = each.byte();
            if (at > end || (!samples.empty() && at < samples.back().at)) {
                break;
            }
            samples.push_back({at, (buttons & 1) != 0, (buttons & 4) != 0, (buttons & 2) != 0,
                               static_cast<std::int16_t>(each.word()),
                               static_cast<std::int16_t>(each.word())});
            each.take(1);
        }
        return samples.size() > 1 && end > Millis(0) && end - samples.back().at <= Millis(20) &&
               reader.rest().size() - std::ssize(samples) * 8 - tailBytes <= 16;
    };
    // From 0.8 the checksum is 20 bytes between zeros. Before, it is ten digits, and only 0.76 has
    // the name.
    const auto isDigit = [](char byte) { return byte >= '0' && byte <= '9'; };
    const bool whole = bytes.size() > 22 &&
                       (bytes.back() == 0 ? bytes[bytes.size() - 22] == 0 && endsAt(125)
                                          : isDigit(bytes.back()) && (endsAt(113) || endsAt(13)));
    if (!whole) {
        return std::nullopt;
    }
    // The last release may be left out.
    samples.push_back({samples.back().at, false, false, false, samples.back().x, samples.back().y});
    return MouseLog{
        .board = *board, .questionMarks = questionMarks, .events = changesAmong(samples)};
}

} // namespace

LogReading readMvf(QByteArrayView bytes, bool named) {
    constexpr int yearDigit = 27;
    const auto from = [&](int offset) {
        ByteReader reader(bytes);
        reader.take(offset);
        return reader;
    };
    // The header is a copyright notice, whose last year tells the version.
    if (bytes.startsWith("\x11M")) {
        const int year = from(yearDigit).byte();
        if (year == '6' || year == '7') {
            return readShuffledMvf(from(71), 6);
        }
        if (year == '5' || year == '8') {
            return readShuffledMvf(from(74), 5);
        }
    }
    // A build of 0.97 is about that writes no notice.
    LogReading log =
        from(0).word() == 0 ? LogReading(readShuffledMvf(from(7), 5)) : readPlainMvf(bytes);
    if (log && *log) {
        return log;
    }
    return named || bytes.startsWith("\x11Minesweeper Clone") ? LogReading(damagedReplay("MVF"))
                                                              : std::nullopt;
}

} // namespace flagday::formats

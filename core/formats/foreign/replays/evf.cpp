#include "core/formats/foreign/replays/mouse_log.h"
#include "core/formats/grid/checks.h"
#include "core/formats/native/bits.h"

namespace flagday::formats {
namespace {

void skipStrings(ByteReader& reader, int count) {
    for (; count > 0; --count) {
        reader.skipString();
    }
}

/// Passes the times and the names, which stand between an EVF file's fixed header and its bitmap.
void skipEvfDetails(ByteReader& reader, int version, bool converted) {
    if (version == 3) {
        constexpr int timeBytes = 3;
        constexpr int strings = 8;
        reader.take(timeBytes);
        skipStrings(reader, strings);
        return;
    }
    constexpr int timesAndCountryBytes = 22;
    reader.take(timesAndCountryBytes);
    skipStrings(reader, converted ? 6 : 4);
    const int deviceIdBytes = reader.word();
    reader.take(deviceIdBytes);
}

/// Turns EVF's mouse codes, some of which depend on the buttons that are down, into events.
class EvfMouse {
public:
    static constexpr int lastCode = 12;

    explicit EvfMouse(std::vector<MouseEvent>& events) : events_(events) {}

    void add(int code, Millis at, int x, int y) {
        using enum MouseEvent::Kind;
        enum Code : std::uint8_t { Flag = 8, BothDown, ToggleLeft };
        const auto push = [&](MouseEvent::Kind kind) { events_.push_back({at, kind, x, y}); };
        const auto set = [&](int button, bool down) {
            down_.at(button) = down;
            push(static_cast<MouseEvent::Kind>(1 + 2 * button + (down ? 0 : 1)));
        };
        if (code == 1 || code == Flag) {
            push(code == Flag ? EarlyFlag : Move);
        } else if (code < Flag) {
            set(code / 2 - 1, code % 2 == 0);
        } else if (code == BothDown) {
            // Left first, so that the right one plants no flag.
            set(0, true);
            set(1, true);
        } else {
            set(code - ToggleLeft, !down_.at(code - ToggleLeft));
        }
    }

private:
    std::vector<MouseEvent>& events_;
    /// Left, right and middle.
    std::array<bool, 3> down_{};
};

bool readEvf3Events(ByteReader& reader, EvfMouse mouse) {
    constexpr int endWithoutChecksum = 255;
    constexpr int checksumBytes = 32;
    int code = reader.byte();
    for (; code >= 1 && code <= EvfMouse::lastCode; code = reader.byte()) {
        const Millis at(reader.threeBytes());
        const int x = reader.word();
        mouse.add(code, at, x, reader.word());
    }
    reader.take(code == 0 ? checksumBytes : 0);
    return code == 0 || code == endWithoutChecksum;
}

/// Passes what follows the time of an event that is not the mouse's. False for an unknown one.
bool skipEvf4Event(ByteReader& reader, int code) {
    constexpr int numberMetric = 200;
    constexpr int textMetric = 201;
    if (code >= 100 && code <= 121) {
        reader.take(2);
    } else if (code == numberMetric) {
        reader.take(2 + sizeof(double));
    } else if (code == textMetric) {
        reader.take(2);
        reader.skipString();
    } else {
        return (code >= 81 && code <= 83) || code == 99;
    }
    return true;
}

bool readEvf4Events(ByteReader& reader, EvfMouse mouse) {
    constexpr int longGap = 255;
    skipStrings(reader, reader.word());
    Millis at{};
    std::int16_t x = 0;
    std::int16_t y = 0;
    for (int code = reader.byte(); code != 0; code = reader.byte()) {
        at += Millis(code == longGap ? reader.word() : reader.byte());
        if (code <= EvfMouse::lastCode) {
            x = static_cast<std::int16_t>(x + reader.word());
            y = static_cast<std::int16_t>(y + reader.word());
            mouse.add(code, at, x, y);
        } else if (code != longGap && !skipEvf4Event(reader, code)) {
            return false;
        }
    }
    reader.take(reader.word());
    return true;
}

} // namespace

LogReading readEvf(QByteArrayView bytes, bool named) {
    constexpr int wonFlag = 0x80;
    constexpr int convertedFlag = 0x08;
    constexpr int modeAndBbbvBytes = 4;
    const auto refuse = [named](const ReadError& error) {
        return named ? LogReading(error) : std::nullopt;
    };
    ByteReader reader(bytes);
    const int version = reader.byte();
    if (version != 3 && version != 4) {
        return refuse(
            {.code = ReadError::Code::Unsupported, .text = QString("EVF v%1").arg(version)});
    }
    const int summary = reader.byte();
    reader.take(1); // The settings, whose bit for question marks is not to be trusted.
    Size size;
    size.height = reader.byte();
    size.width = reader.byte();
    const int mines = reader.word();
    const int cellSide = reader.byte();
    reader.take(modeAndBbbvBytes);
    skipEvfDetails(reader, version, (summary & convertedFlag) != 0);
    const QByteArray bits = reader.bitmap(size);
    if (reader.overran() || cellSide == 0) {
        return refuse(damagedReplay("EVF"));
    }
    if (auto error = checkSize(GameId::Sweeper, size)) {
        return refuse(*error);
    }
    const auto board = withMineCount(checked({groundOf(bits, size)}), mines);
    if (!board) {
        return refuse(board.error());
    }
    MouseLog log{*board, cellSide, false, (summary & wonFlag) != 0 ? Outcome::Won : Outcome::Lost};
    const bool whole =
        (version == 3 ? readEvf3Events : readEvf4Events)(reader, EvfMouse(log.events));
    return whole && !reader.overran() ? LogReading(log) : damagedReplay("EVF");
}

} // namespace flagday::formats

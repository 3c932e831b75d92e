#include "core/atari/xex.h"

#include "core/atari/ram.h"

namespace flagday::atari {

Result<std::vector<Segment>, Fault> parseXex(std::span<const std::uint8_t> file) {
    using enum Fault::Code;
    constexpr std::uint16_t signature = 0xFFFF;
    constexpr std::size_t headerSize = 4;
    const auto wordFrom = [&](std::size_t at) { return word(file[at], file[at + 1]); };
    if (file.size() < 2 || wordFrom(0) != signature) {
        return Fault{NotXex};
    }
    std::vector<Segment> segments;
    for (std::size_t offset = 0; offset < file.size();) {
        const std::size_t left = file.size() - offset;
        // Files that were joined together repeat the signature.
        if (left > 2 && wordFrom(offset) == signature) {
            offset += 2;
            continue;
        }
        if (left < headerSize) {
            return Fault{.code = TruncatedHeader, .offset = offset};
        }
        const std::uint16_t first = wordFrom(offset);
        const std::uint16_t last = wordFrom(offset + 2);
        if (last < first) {
            return Fault{.code = BackwardSegment, .address = first, .offset = offset};
        }
        const std::size_t size = last - first + 1;
        if (left - headerSize < size) {
            return Fault{.code = TruncatedSegment, .address = first, .offset = offset};
        }
        const auto bytes = file.subspan(offset + headerSize, size);
        segments.push_back({first, {bytes.begin(), bytes.end()}});
        offset += headerSize + size;
    }
    return segments;
}

std::vector<std::uint8_t> writeXex(std::span<const Segment> segments) {
    std::vector<std::uint8_t> file{0xFF, 0xFF};
    for (const auto& [first, bytes] : segments) {
        for (const std::size_t address : {std::size_t{first}, first + bytes.size() - 1}) {
            file.push_back(address & 0xFF);
            file.push_back(address >> 8);
        }
        file.insert(file.end(), bytes.begin(), bytes.end());
    }
    return file;
}

} // namespace flagday::atari

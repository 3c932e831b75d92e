#include "core/atari/boot_disk.h"

#include "core/atari/ram.h"

#include <algorithm>

namespace flagday::atari {
namespace {

constexpr std::size_t atrHeaderBytes = 16;
constexpr std::uint16_t atrSignature = 0x0296;
/// Flags, the count of sectors, the load address and the initialiser's. The code follows.
constexpr std::size_t bootRecordBytes = 6;

} // namespace

std::vector<std::uint8_t> writeBootDisk(std::span<const std::uint8_t> boot) {
    constexpr std::size_t diskBytes = 720 * sectorBytes;
    constexpr std::size_t paragraphs = diskBytes / 16;
    constexpr std::array<std::uint8_t, atrHeaderBytes> header{
        atrSignature & 0xFF, atrSignature >> 8, paragraphs & 0xFF, paragraphs >> 8, sectorBytes};
    std::vector<std::uint8_t> image(atrHeaderBytes + diskBytes);
    std::ranges::copy(header, image.begin());
    std::ranges::copy(boot, image.begin() + atrHeaderBytes);
    return image;
}

bool isDiskImage(std::span<const std::uint8_t> file) {
    return file.size() >= atrHeaderBytes + bootRecordBytes &&
           word(file[0], file[1]) == atrSignature;
}

Result<std::vector<Segment>, Fault> parseBootDisk(std::span<const std::uint8_t> image) {
    const auto sectors = image.subspan(atrHeaderBytes);
    const std::uint16_t address = word(sectors[2], sectors[3]);
    const std::size_t size = std::min(sectors[1] * sectorBytes, std::size_t{ramSize} - address);
    if (size <= bootRecordBytes) {
        return Fault{Fault::Code::NotBootable};
    }
    if (sectors.size() < size) {
        return Fault{
            .code = Fault::Code::TruncatedSegment, .address = address, .offset = atrHeaderBytes};
    }
    const auto loaded = sectors.first(size);
    const std::size_t start = address + bootRecordBytes;
    return std::vector<Segment>{
        {address, {loaded.begin(), loaded.end()}},
        {runVector, {static_cast<std::uint8_t>(start), static_cast<std::uint8_t>(start >> 8)}}};
}

} // namespace flagday::atari

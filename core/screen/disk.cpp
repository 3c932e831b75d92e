#include "core/screen/disk.h"

#include "6502/binaries.h"
#include "6502/symbols.h"
#include "core/atari/boot_disk.h"
#include "core/screen/lettering.h"
#include "core/screen/program.h"

#include <utility>

namespace flagday::screen {
namespace {

/// With its text, and the other fields left at 0.
Bytes recordOf(Credits credits) {
    // A margin is left at each side, and the last two rows are the menu's.
    constexpr std::size_t columns = symbol::textColumns - 2;
    constexpr std::size_t rows = symbol::textRows - 2;
    std::vector<std::string> lines = wrappedLines(credits.title, columns, 1);
    lines.resize(2);
    if (!credits.author.empty()) {
        lines[1] = wrappedLines("by " + std::string(credits.author), columns, 1).front();
        lines.emplace_back();
    }
    std::ranges::move(wrappedLines(credits.note, columns, rows - lines.size()),
                      std::back_inserter(lines));
    Bytes record(symbol::recordText);
    for (const std::string& line : lines) {
        std::ranges::transform(line, std::back_inserter(record), nameInFont);
        record.push_back(symbol::lineBreak);
    }
    record.back() = symbol::textEnd;
    return record;
}

int numberOnDisk(GameId game) {
    switch (game) {
    case GameId::Rwb: return symbol::gameRwb;
    case GameId::Sweeper: return symbol::gameSweeper;
    }
    return 0;
}

/// The program with the packs after it, and its run address.
std::vector<atari::Segment> segmentsWith(const Bytes& packs) {
    auto segments = *atari::parseXex(binary::disk);
    std::ranges::copy(packs, std::back_inserter(segments.front().bytes));
    return segments;
}

} // namespace

void Disk::beginPack(Credits credits) {
    waitingPack_ = recordOf(credits);
}

bool Disk::add(const AtariBoard& board, Credits credits) {
    Bytes record = recordOf(credits);
    record[symbol::recordGame] = numberOnDisk(board.game);
    std::ranges::copy(board.header(), record.begin() + symbol::recordGame + 1);
    for (int index = 0; const std::uint8_t kind : board.kinds) {
        const int place = index++ % 4;
        if (place == 0) {
            record.push_back(0);
        }
        record.back() |= kind << (6 - 2 * place);
    }
    const bool first = !waitingPack_.empty();
    // Packs, and the boards of each, are counted in a byte.
    if ((first ? packs_[0] == symbol::mostPacks
               : packs_[packAt_ + symbol::recordBoards] == UINT8_MAX) ||
        packs_.size() + waitingPack_.size() + record.size() > symbol::packBytes) {
        return false;
    }
    if (first) {
        ++packs_[0];
        packAt_ = append(std::exchange(waitingPack_, {}));
    }
    ++packs_[packAt_ + symbol::recordBoards];
    append(std::move(record));
    return true;
}

std::size_t Disk::append(Bytes record) {
    const std::size_t at = packs_.size();
    const std::size_t next = symbol::packsAt + at + record.size();
    record[0] = next & 0xFF;
    record[1] = next >> 8;
    packs_.insert(packs_.end(), record.begin(), record.end());
    return at;
}

Bytes Disk::xex() const {
    return guardedXex(segmentsWith(packs_), symbol::lastDiskPage);
}

Bytes Disk::atr() const {
    using atari::sectorBytes;
    const atari::Segment program = segmentsWith(packs_).front();
    auto [address, sectors] = atari::parseXex(binary::boot)->front();
    sectors.resize(program.address - address);
    std::ranges::copy(program.bytes, std::back_inserter(sectors));
    sectors[symbol::bootSectors - address] = (sectors.size() + sectorBytes - 1) / sectorBytes;
    return atari::writeBootDisk(sectors);
}

} // namespace flagday::screen

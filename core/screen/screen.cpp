#include "core/screen/screen.h"

#include "6502/symbols.h"
#include "core/screen/program.h"

#include <limits>
#include <utility>

namespace flagday::screen {
namespace {

static_assert(symbol::lastTile == static_cast<int>(Tile::Blue));
static_assert(symbol::lastPointer == static_cast<int>(Pointer::PlainTile));
static_assert(symbol::lastFace == static_cast<int>(Face::Won));
static_assert(symbol::lastStatus == static_cast<int>(Status::Lost));

constexpr int pageSize = 256;
constexpr int pixelsPerClock = 2;
constexpr int hueCount = 16;
/// Several times what the slowest picture takes.
constexpr int mostDrawingFrames = 120;

Tile drawnTile(const Program& program, const Grid<Tile>& tiles, Cell cell) {
    const bool known =
        tiles.contains(cell) && tiles[cell] >= program.firstTile && tiles[cell] <= program.lastTile;
    return known ? tiles[cell] : program.coverTile;
}

} // namespace

int Screen::show(const Picture& picture, int cyclePhase) {
    if (game_ != picture.game) {
        game_ = picture.game;
        machine_.load(programOf(picture.game).xex);
    }
    writeBoard(picture);
    writeHeader(picture.header, cyclePhase);
    write(symbol::playersOff, !experiment_.playerDma);
    if (write(symbol::fourRegisters, experiment_.fourRegisters)) {
        write(symbol::newBoard, true);
    }
    return std::exchange(stale_, false) ? draw() : 0;
}

void Screen::redraw() {
    if (game_) {
        machine_.runFrame();
    }
}

void Screen::writeBoard(const Picture& picture) {
    const Program program = programOf(picture.game);
    const Size size{std::clamp(picture.tiles.width(), 1, program.longestSide),
                    std::clamp(picture.tiles.height(), 1, program.longestSide)};
    const bool newWidth = write(symbol::boardWidth, size.width);
    const bool newBoard = write(symbol::boardHeight, size.height) || newWidth;
    if (newBoard) {
        write(symbol::newBoard, true);
    }

    // A paused picture has no cursor, and the board must not scroll away under its veil.
    write(symbol::pointer, static_cast<int>(picture.pointer));
    if (newBoard || picture.header.status != Status::Paused) {
        write(symbol::cursorX, std::clamp(picture.cursor.x, 0, size.width - 1));
        write(symbol::cursorY, std::clamp(picture.cursor.y, 0, size.height - 1));
    }

    const int rows = std::min(size.height, symbol::tilePages);
    const int firstRow = std::clamp(read(symbol::cursorY) - rows / 2, 0, size.height - rows);
    for (int y = firstRow; y < firstRow + rows; ++y) {
        const int page = symbol::tiles + y % symbol::tilePages * pageSize;
        for (int x = 0; x < size.width; ++x) {
            write(page + x, static_cast<int>(drawnTile(program, picture.tiles, {x, y})));
        }
    }
}

void Screen::writeHeader(const Header& header, int cyclePhase) {
    const bool over = header.status == Status::Won || header.status == Status::Lost;
    write(symbol::face, static_cast<int>(header.face));
    write(symbol::status, static_cast<int>(header.status));
    write(symbol::cyclePhase, over ? cyclePhase % hueCount : 0);
    writeWord(symbol::counter,
              std::clamp<int>(header.counter, 0, std::numeric_limits<std::uint16_t>::max()));
    writeWord(symbol::seconds, std::clamp(header.seconds, 0, symbol::mostSeconds));
}

bool Screen::write(int address, int value) {
    const auto byte = static_cast<std::uint8_t>(value);
    const bool changed = std::exchange(machine_.memory()[address], byte) != byte;
    stale_ |= changed;
    return changed;
}

void Screen::writeWord(int address, int value) {
    write(address, value % pageSize);
    write(address + 1, value / pageSize);
}

int Screen::draw() {
    machine_.memory()[symbol::drawWanted] = 1;
    // A frame begins with the vertical blank, which is long enough for most changes.
    machine_.runFrame();
    int frames = 1;
    if (read(symbol::drawWanted) == 0 && read(symbol::drawnInTime) != 0) {
        return frames;
    }
    for (; read(symbol::drawWanted) != 0 && frames < mostDrawingFrames; ++frames) {
        machine_.skipFrame();
    }
    machine_.runFrame();
    return frames + 1;
}

Rect Screen::firstRect() const {
    return {(read(symbol::originClock) - atari::Frame::firstClock) * pixelsPerClock,
            read(symbol::originLine) - atari::firstPictureLine,
            read(symbol::cellClocks) * pixelsPerClock, read(symbol::cellLines)};
}

Size Screen::viewSize() const {
    return {read(symbol::viewColumns), read(symbol::viewRows)};
}

std::optional<Cell> Screen::cellAt(int x, int y) const {
    const Rect first = firstRect();
    if (!game_ || x < first.x || y < first.y) {
        return std::nullopt;
    }
    const Cell inView{(x - first.x) / first.width, (y - first.y) / first.height};
    if (!viewSize().contains(inView)) {
        return std::nullopt;
    }
    return Cell{inView.x + read(symbol::viewLeft), inView.y + read(symbol::viewTop)};
}

std::optional<Rect> Screen::rectOf(Cell cell) const {
    const Cell inView{cell.x - read(symbol::viewLeft), cell.y - read(symbol::viewTop)};
    if (!viewSize().contains(inView)) {
        return std::nullopt;
    }
    Rect rect = firstRect();
    rect.x += inView.x * rect.width;
    rect.y += inView.y * rect.height;
    return rect;
}

Rect Screen::boardRect() const {
    const Rect first = firstRect();
    return {first.x, first.y, first.width * viewSize().width, first.height * viewSize().height};
}

} // namespace flagday::screen

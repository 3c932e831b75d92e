#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>

namespace flagday {

/// A place on a board: x is the column and y the row, from 0 at the top left.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Cell, Cell) = default;
};

struct Size {
    int width = 0;
    int height = 0;

    constexpr int area() const { return width * height; }
    constexpr bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }
    constexpr int indexOf(Cell cell) const { return cell.y * width + cell.x; }
    constexpr Cell cellAt(int index) const { return {index % width, index / width}; }

    friend constexpr bool operator==(Size, Size) = default;
};

enum class Direction : std::uint8_t { Up, Down, Left, Right };

inline constexpr std::array allDirections{Direction::Up, Direction::Down, Direction::Left,
                                          Direction::Right};

constexpr Cell moved(Cell cell, Direction direction) {
    switch (direction) {
    case Direction::Up: return {cell.x, cell.y - 1};
    case Direction::Down: return {cell.x, cell.y + 1};
    case Direction::Left: return {cell.x - 1, cell.y};
    case Direction::Right: return {cell.x + 1, cell.y};
    }
    return cell;
}

/// Every cell of a board in reading order: `for (Cell cell : CellsOf(size))`.
class CellsOf {
public:
    struct Iterator {
        Cell cell;
        int width;

        constexpr Cell operator*() const { return cell; }
        constexpr Iterator& operator++() {
            cell = cell.x + 1 < width ? Cell{cell.x + 1, cell.y} : Cell{0, cell.y + 1};
            return *this;
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;
    };

    constexpr explicit CellsOf(Size size) : size_(size) {}
    constexpr Iterator begin() const { return {{0, 0}, size_.width}; }
    constexpr Iterator end() const {
        return {{0, size_.width > 0 ? size_.height : 0}, size_.width};
    }

private:
    Size size_;
};

/// The cells that touch a cell by a side or a corner, in reading order.
class Neighbours {
public:
    constexpr Neighbours(Cell centre, Size size) {
        for (int y = centre.y - 1; y <= centre.y + 1; ++y) {
            for (int x = centre.x - 1; x <= centre.x + 1; ++x) {
                if (const Cell cell{x, y}; cell != centre && size.contains(cell)) {
                    cells_[count_++] = cell;
                }
            }
        }
    }
    constexpr const Cell* begin() const { return cells_.data(); }
    constexpr const Cell* end() const { return cells_.data() + count_; }

private:
    std::array<Cell, 8> cells_;
    std::size_t count_ = 0;
};

} // namespace flagday

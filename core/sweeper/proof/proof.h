#pragma once

#include "core/base/cell.h"

#include <optional>
#include <vector>

namespace flagday::sweeper {

/// A longer proof is more than a player can keep in mind.
inline constexpr int shortProofLines = 8;

/// One thing that can be checked by eye: how many mines some hidden cells hold, and why.
struct ProofLine {
    enum class Kind : std::uint8_t {
        /// It reads one number, with what earlier lines have said of the cells round it.
        Number,
        /// The same for the mines of the whole board.
        MineCount,
        /// Its first number has all its mines, which leaves the second just enough cells. Only a
        /// long proof has these.
        Relay,
        /// It adds up numbers whose groups share no cell.
        Sum,
        /// Each of its numbers touches only as many hidden cells as it needs mines.
        Crowded,
        /// It takes a cell for a mine, or for safe, to see what follows.
        Suppose,
        /// No shorter reason was found than that every layout agrees.
        EveryCase,
    };

    Kind kind = Kind::Number;

    // What it concludes.
    std::vector<Cell> cells;
    int least = 0;
    int most = 0;
    /// It holds only under a supposition.
    bool supposed = false;
    /// The supposition that it ends, by finding that its number cannot be met.
    std::optional<int> refutes;

    // What it reads.
    std::vector<Cell> numbers;
    int clue = 0;
    /// The mines that were known, from before the proof or from its earlier lines, and how many
    /// more are needed.
    std::vector<Cell> knownMines;
    int need = 0;
    /// For a Relay: the cells that its first number clears.
    std::vector<Cell> cleared;
    /// The earlier lines that it leans on.
    std::vector<int> premises;
    /// It argues from the fewest mines that its groups hold. Otherwise it argues from the most.
    bool fromLeast = true;
    /// How many of the cells that it reads are neither known, nor in a group, nor concluded on.
    int otherCells = 0;

    bool provesSafe() const { return most == 0; }
    bool provesMines() const { return least == std::ssize(cells); }
    /// Its cells get a letter, because later lines have to name them.
    bool isLettered() const { return kind == Kind::Suppose || !(provesSafe() || provesMines()); }
};

/// The last line decides some cells, and is not supposed.
using Proof = std::vector<ProofLine>;

/// Adds the lines of another proof, which go on referring to each other.
void append(Proof& proof, const Proof& more);
bool supposes(const Proof& proof);
bool countsMines(const Proof& proof);
/// The letter of a line that has one, from 0 for A.
int letterOfLine(const Proof& proof, int line);
/// The numbers that it reads, each once.
std::vector<Cell> numbersOf(const Proof& proof);

} // namespace flagday::sweeper

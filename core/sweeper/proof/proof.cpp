#include "core/sweeper/proof/proof.h"

#include <algorithm>

namespace flagday::sweeper {

void append(Proof& proof, const Proof& more) {
    const auto offset = static_cast<int>(proof.size());
    for (ProofLine line : more) {
        for (int& premise : line.premises) {
            premise += offset;
        }
        if (line.refutes) {
            *line.refutes += offset;
        }
        proof.push_back(std::move(line));
    }
}

bool supposes(const Proof& proof) {
    return std::ranges::count(proof, ProofLine::Kind::Suppose, &ProofLine::kind) > 0;
}

bool countsMines(const Proof& proof) {
    return std::ranges::count(proof, ProofLine::Kind::MineCount, &ProofLine::kind) > 0;
}

int letterOfLine(const Proof& proof, int line) {
    return static_cast<int>(
        std::ranges::count_if(proof.begin(), proof.begin() + line, &ProofLine::isLettered));
}

std::vector<Cell> numbersOf(const Proof& proof) {
    std::vector<Cell> numbers;
    for (const ProofLine& line : proof) {
        for (const Cell number : line.numbers) {
            if (std::ranges::count(numbers, number) == 0) {
                numbers.push_back(number);
            }
        }
    }
    return numbers;
}

} // namespace flagday::sweeper

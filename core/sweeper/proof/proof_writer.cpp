#include "core/sweeper/proof/proof_writer.h"

#include <algorithm>
#include <map>

namespace flagday::sweeper::solver {
namespace {

class ProofWriter {
public:
    ProofWriter(const Knowledge& knowledge, const Claims& claims, bool addsUp)
        : knowledge_(knowledge), claims_(claims), addsUp_(addsUp) {}

    Proof write(int last) {
        lineFor(last, {});
        return std::move(proof_);
    }

private:
    /// A claim with no slack decides all its cells in one line, whichever `group` is asked for.
    int lineFor(int index, std::vector<Cell> group) {
        const Claim& claim = claims_[index];
        if (claim.slack == 0) {
            group.clear();
        }
        const std::pair key(index, group);
        if (const auto written = written_.find(key); written != written_.end()) {
            return written->second;
        }
        ProofLine line = claim.kind == Claim::Kind::Supposition
                             ? ProofLine{ProofLine::Kind::Suppose}
                         : claim.kind == Claim::Kind::Refutation ? refute(claim)
                                                                 : read(claim, group);
        if (claim.kind == Claim::Kind::Supposition || claim.kind == Claim::Kind::Refutation) {
            line.cells = {claim.at};
            line.least = line.most = claim.takesMines ? 0 : 1;
        }
        line.supposed = claim.under != 0;
        return written_[key] = add(std::move(line));
    }

    ProofLine refute(const Claim& claim) {
        const int supposition = lineFor(claim.premises[0].claim, {});
        ProofLine line = read(claims_[claim.premises[1].claim], {});
        line.refutes = supposition;
        return line;
    }

    ProofLine read(const Claim& claim, const std::vector<Cell>& group) {
        ProofLine line{.fromLeast = claim.takesMines};
        std::vector<Cell> rest = cellsReadBy(claim, line);
        ProofLine sum{.kind = ProofLine::Kind::Sum, .fromLeast = claim.takesMines};
        const bool addsUp = addsUp_ && claim.kind == Claim::Kind::MineCount &&
                            std::ranges::count_if(claim.premises, [this](Claim::Premise premise) {
                                return isPlainNumber(premise);
                            }) > 1;
        for (const Claim::Premise premise : claim.premises) {
            const std::vector<Cell> cells = cellsNear(premise.anchor, premise.cells);
            std::erase_if(rest, [&](Cell cell) { return std::ranges::count(cells, cell) > 0; });
            if (addsUp && isPlainNumber(premise)) {
                addToSum(sum, claims_[premise.claim].at, cells);
                continue;
            }
            if (const int earlier = lineFor(premise.claim, cells);
                std::ranges::count(line.premises, earlier) == 0) {
                line.premises.push_back(earlier);
            }
            if (claims_[premise.claim].slack == 0 && claim.takesMines) {
                line.knownMines.insert(line.knownMines.end(), cells.begin(), cells.end());
                line.need -= static_cast<int>(cells.size());
            }
        }
        if (addsUp) {
            line.premises.push_back(add(std::move(sum)));
        }
        line.cells = claim.slack == 0 ? rest : group;
        line.otherCells = static_cast<int>(rest.size() - line.cells.size());
        const auto size = static_cast<int>(line.cells.size());
        const int bound = claim.takesMines ? claim.slack : size - claim.slack;
        const bool exact =
            line.otherCells == 0 && std::ranges::all_of(line.premises, [this](int earlier) {
                return proof_[earlier].least == proof_[earlier].most;
            });
        line.least = claim.takesMines && !exact ? 0 : bound;
        line.most = !claim.takesMines && !exact ? size : bound;
        return line;
    }

    /// The unknown cells of a claim's number or board. The line is given what else is seen there.
    std::vector<Cell> cellsReadBy(const Claim& claim, ProofLine& line) const {
        std::vector<Cell> unknown;
        const auto look = [&](Cell cell) {
            if (const CellState status = knowledge_.status(knowledge_.lattice().indexOf(cell));
                status == CellState::Unknown || status == CellState::Mine) {
                (status == CellState::Mine ? line.knownMines : unknown).push_back(cell);
            }
        };
        if (claim.kind == Claim::Kind::MineCount) {
            line.kind = ProofLine::Kind::MineCount;
            line.need = knowledge_.minesLeft();
            for (const Cell cell : CellsOf(knowledge_.lattice().size())) {
                look(cell);
            }
        } else {
            line.numbers = {claim.at};
            line.need = needAt(claim.at);
            std::ranges::for_each(Neighbours(claim.at, knowledge_.lattice().size()), look);
        }
        line.clue = line.need + static_cast<int>(line.knownMines.size());
        return unknown;
    }

    /// Whether a group's bound is just what its number still needs.
    bool isPlainNumber(Claim::Premise premise) const {
        const Claim& source = claims_[premise.claim];
        return source.kind == Claim::Kind::Number && source.premises.empty() && source.slack > 0 &&
               (source.takesMines || premise.cells == source.rest);
    }

    void addToSum(ProofLine& sum, Cell number, const std::vector<Cell>& cells) const {
        const CellIndex index = knowledge_.lattice().indexOf(number);
        const bool whole = std::ssize(cells) == countOf(knowledge_.unknownAround(index));
        const bool exact = whole && sum.least == sum.most;
        sum.numbers.push_back(number);
        std::ranges::copy_if(Neighbours(number, knowledge_.lattice().size()),
                             std::back_inserter(sum.knownMines), [this](Cell cell) {
                                 return knowledge_.status(knowledge_.lattice().indexOf(cell)) ==
                                        CellState::Mine;
                             });
        sum.cells.insert(sum.cells.end(), cells.begin(), cells.end());
        sum.most += needAt(number);
        sum.least = exact ? sum.most : 0;
    }

    int needAt(Cell number) const { return knowledge_.need(knowledge_.lattice().indexOf(number)); }

    int add(ProofLine line) {
        proof_.push_back(std::move(line));
        return static_cast<int>(proof_.size()) - 1;
    }

    const Knowledge& knowledge_;
    const Claims& claims_;
    /// The numbers that the mine count takes as they are get one line between them.
    bool addsUp_;
    std::map<std::pair<int, std::vector<Cell>>, int> written_;
    Proof proof_;
};

/// Joins a full number to the one line that leans on it, if that has no groups and finds mines.
/// False if there is no such pair.
bool joinRelay(Proof& proof) {
    const auto isPlain = [&](const ProofLine& line) {
        return line.kind == ProofLine::Kind::Number && !line.refutes &&
               std::ranges::all_of(line.premises, [&](int earlier) {
                   return proof[earlier].provesSafe() || proof[earlier].provesMines();
               });
    };
    for (int index = 0; index < std::ssize(proof); ++index) {
        const auto leans = [index](const ProofLine& line) {
            return std::ranges::count(line.premises, index) > 0;
        };
        const ProofLine full = proof[index];
        const auto user = std::ranges::find_if(proof, leans);
        if (!isPlain(full) || !full.provesSafe() || std::ranges::count_if(proof, leans) != 1 ||
            !isPlain(*user) || !user->provesMines()) {
            continue;
        }
        user->kind = ProofLine::Kind::Relay;
        user->numbers.insert(user->numbers.begin(), full.numbers.front());
        user->cleared = full.cells;
        user->knownMines.insert(user->knownMines.end(), full.knownMines.begin(),
                                full.knownMines.end());
        std::erase(user->premises, index);
        user->premises.insert(user->premises.end(), full.premises.begin(), full.premises.end());
        proof.erase(proof.begin() + index);
        for (ProofLine& line : proof) {
            for (int& earlier : line.premises) {
                earlier -= earlier > index ? 1 : 0;
            }
            line.refutes = line.refutes > index ? *line.refutes - 1 : line.refutes;
        }
        return true;
    }
    return false;
}

} // namespace

Proof writeProof(const Knowledge& knowledge, const Claims& claims, int last) {
    Proof proof = ProofWriter(knowledge, claims, false).write(last);
    if (std::ssize(proof) > shortProofLines && countsMines(proof)) {
        proof = ProofWriter(knowledge, claims, true).write(last);
    }
    while (std::ssize(proof) > shortProofLines && joinRelay(proof)) {
    }
    return proof;
}

} // namespace flagday::sweeper::solver

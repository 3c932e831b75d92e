#include "tests/core/sweeper/solver/proof_checker.h"

#include <algorithm>
#include <map>

namespace flagday::sweeper::reference {
namespace {

struct Fact {
    std::set<Cell> cells;
    int least;
    int most;
    /// How many of the open suppositions it needs.
    std::size_t depth = 0;
};

/// Cells that are in the same facts are alike, so it tries each count of mines among them.
class Enumeration {
public:
    explicit Enumeration(std::vector<Fact> facts)
        : facts_(std::move(facts)), mines_(facts_.size()) {
        std::map<Cell, std::vector<std::size_t>> memberships;
        for (std::size_t fact = 0; fact < facts_.size(); ++fact) {
            room_.push_back(static_cast<int>(facts_[fact].cells.size()));
            for (const Cell cell : facts_[fact].cells) {
                memberships[cell].push_back(fact);
            }
        }
        std::map<std::vector<std::size_t>, int> sizes;
        for (const auto& [cell, members] : memberships) {
            ++sizes[members];
        }
        classes_.assign(sizes.begin(), sizes.end());
    }

    bool hasLayout(std::size_t next = 0) {
        for (std::size_t fact = 0; fact < facts_.size(); ++fact) {
            if (mines_[fact] > facts_[fact].most ||
                mines_[fact] + room_[fact] < facts_[fact].least) {
                return false;
            }
        }
        if (next == classes_.size()) {
            return true;
        }
        const auto& [members, size] = classes_[next];
        bool found = false;
        for (int mines = 0; mines <= size && !found; ++mines) {
            lay(members, mines, size);
            found = hasLayout(next + 1);
            lay(members, -mines, -size);
        }
        return found;
    }

private:
    void lay(const std::vector<std::size_t>& members, int mines, int cells) {
        for (const std::size_t fact : members) {
            mines_[fact] += mines;
            room_[fact] -= cells;
        }
    }

    std::vector<Fact> facts_;
    std::vector<int> mines_;
    std::vector<int> room_;
    std::vector<std::pair<std::vector<std::size_t>, int>> classes_;
};

std::vector<Fact> seenBy(const ProofLine& line, const Position& position,
                         const std::set<Cell>& known) {
    const auto factOf = [&](const auto& cells, int mines) {
        Fact fact{};
        for (const Cell cell : cells) {
            if (known.contains(cell)) {
                --mines;
            } else if (position.clues[cell] == hiddenClue) {
                fact.cells.insert(cell);
            }
        }
        fact.least = fact.most = mines;
        return fact;
    };
    std::vector<Fact> facts;
    facts.reserve(line.numbers.size());
    for (const Cell number : line.numbers) {
        facts.push_back(factOf(position.clues.around(number), position.clues[number]));
    }
    if (line.kind == ProofLine::Kind::MineCount) {
        facts.push_back(factOf(position.clues.cells(), position.mines));
    }
    return facts;
}

bool follows(const Fact& claim, std::vector<Fact> facts) {
    facts.push_back({claim.cells, 0, claim.least - 1});
    if (Enumeration(facts).hasLayout()) {
        return false;
    }
    facts.back() = {claim.cells, claim.most + 1, static_cast<int>(claim.cells.size())};
    return !Enumeration(facts).hasLayout();
}

class ProofChecker {
public:
    ProofChecker(const Position& position, const std::set<Cell>& known)
        : position_(position), known_(known) {}

    std::string faultIn(const ProofLine& line) {
        const bool many =
            line.kind == ProofLine::Kind::Sum || line.kind == ProofLine::Kind::Crowded;
        if (line.kind == ProofLine::Kind::EveryCase ||
            (line.numbers.size() > (line.kind == ProofLine::Kind::Relay ? 2 : 1) && !many)) {
            return "cannot be checked by eye";
        }
        Fact claim{{}, line.least, line.most};
        for (const Cell cell : line.cells) {
            if (position_.clues[cell] != hiddenClue) {
                return "speaks of an open cell";
            }
            known_.contains(cell) ? void((--claim.least, --claim.most))
                                  : void(claim.cells.insert(cell));
        }
        if (claim.least <= 0 && claim.most >= std::ssize(claim.cells)) {
            return "says nothing";
        }
        if (line.kind == ProofLine::Kind::Suppose) {
            suppositions_.push_back(claim);
            claim.depth = suppositions_.size();
        } else if (line.refutes) {
            return faultInRefutation(line, claim);
        } else {
            while (!follows(claim, factsFor(line, claim.depth))) {
                if (++claim.depth > suppositions_.size()) {
                    return "does not follow";
                }
            }
        }
        facts_.push_back(claim);
        return claim.depth > 0 && !line.supposed ? "hides its supposition" : "";
    }

    bool supposing() const { return !suppositions_.empty(); }

private:
    std::string faultInRefutation(const ProofLine& line, Fact claim) {
        if (suppositions_.empty() ||
            Enumeration(factsFor(line, suppositions_.size())).hasLayout()) {
            return "finds no contradiction";
        }
        if (claim.cells != suppositions_.back().cells ||
            claim.least + suppositions_.back().least != 1) {
            return "is not the opposite of its supposition";
        }
        suppositions_.pop_back();
        std::erase_if(facts_,
                      [this](const Fact& fact) { return fact.depth > suppositions_.size(); });
        claim.depth = line.supposed ? suppositions_.size() : 0;
        facts_.push_back(claim);
        return "";
    }

    /// Only what can be seen beside the line's numbers is used, so that no chain hides in one line.
    std::vector<Fact> factsFor(const ProofLine& line, std::size_t depth) const {
        std::vector<Fact> facts = seenBy(line, position_, known_);
        std::set<Cell> inSight;
        for (const Fact& fact : facts) {
            inSight.insert(fact.cells.begin(), fact.cells.end());
        }
        for (const Fact& fact : facts_) {
            const bool decided = fact.most == 0 || fact.least == std::ssize(fact.cells);
            if (fact.depth <= depth && (decided || std::ranges::includes(inSight, fact.cells))) {
                facts.push_back(fact);
            }
        }
        // The count takes in every cell, so it prunes best when it comes last.
        std::ranges::reverse(facts);
        return facts;
    }

    const Position& position_;
    const std::set<Cell>& known_;
    std::vector<Fact> facts_;
    std::vector<Fact> suppositions_;
};

} // namespace

std::string faultIn(const Proof& proof, const Position& position, const std::set<Cell>& known) {
    ProofChecker checker(position, known);
    for (std::size_t index = 0; index < proof.size(); ++index) {
        if (const std::string fault = checker.faultIn(proof[index]); !fault.empty()) {
            return "line " + std::to_string(index + 1) + ' ' + fault;
        }
    }
    const bool decides =
        !proof.empty() && (proof.back().provesSafe() || proof.back().provesMines());
    return decides && !proof.back().supposed && !checker.supposing() ? "" : "decides nothing";
}

} // namespace flagday::sweeper::reference

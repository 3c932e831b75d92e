#pragma once

#include "core/base/result.h"
#include "core/sweeper/solver/count.h"
#include "core/sweeper/solver/hints/cases.h"

namespace flagday::sweeper::solver {

/// Unknown cells that have become certain.
struct Findings {
    std::vector<CellIndex> safe;
    std::vector<CellIndex> mines;

    bool empty() const { return safe.empty() && mines.empty(); }
};

/// The reasoning that takes more than two numbers.
class Analyst {
public:
    explicit Analyst(const Lattice& lattice) : finder_(lattice) {}

    std::span<const CellIndex> linkedTo(const Knowledge& knowledge, CellIndex origin) {
        return finder_.linkedTo(knowledge, origin);
    }

    /// Visits the numbers of each linked frontier, until a visit returns false.
    template <class Visit> void forEachFrontier(Knowledge& knowledge, Visit visit) {
        std::vector<bool> visited(knowledge.lattice().indices());
        for (const CellIndex number : knowledge.unfinished()) {
            if (visited[number]) {
                continue;
            }
            const std::span numbers = linkedTo(knowledge, number);
            for (const CellIndex linked : numbers) {
                visited[linked] = true;
            }
            if (!visit(numbers)) {
                return;
            }
        }
    }

    /// What these numbers prove, without the mine count.
    Result<Findings, Failure> study(const Knowledge& knowledge, std::span<const CellIndex> numbers,
                                    Budget& budget);

    /// What the next frontier proves, of those that have changed and prove anything.
    Result<Findings, Failure> studyChanges(Knowledge& knowledge, Budget& budget);

    /// What the mine count adds, once no frontier proves anything by itself.
    Result<Findings, Failure> studyCount(Knowledge& knowledge, Budget& budget);

    /// The chance of a mine at each cell that is unknown.
    Result<std::vector<double>, Failure> chances(Knowledge& knowledge, Budget& budget);
    /// How many layouts the last `chances` found.
    Count layouts() const { return layouts_; }

private:
    FrontierFinder finder_;
    CaseBuilder builder_;
    Cases cases_;
    Count layouts_;
};

} // namespace flagday::sweeper::solver

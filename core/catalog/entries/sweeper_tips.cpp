#include "core/catalog/entries/sweeper_tips.h"

#include "core/sweeper/guess/guess_words.h"
#include "core/sweeper/proof/proof_words.h"
#include "core/sweeper/solver/odds.h"

#include <set>

namespace flagday::catalog {
namespace {

using sweeper::Proof;
using sweeper::ProofLine;

Tip whereToLook(const Proof& proof) {
    Tip tip{.evidence = numbersOf(proof)};
    if (!tip.evidence.empty()) {
        tip.words = {countedPhrase("Proofs", "Look at the ringed number(s).")
                         .counting(static_cast<int>(tip.evidence.size()))};
    }
    if (countsMines(proof)) {
        tip.words.push_back(phrase("Proofs", "Count the mines that are left."));
    }
    return tip;
}

/// An earlier line stays on the board for as long as some line has still to lean on it.
bool isStillNeeded(const Proof& proof, int earlier, int now) {
    return std::ranges::any_of(std::span(proof).subspan(now), [&](const ProofLine& line) {
        return line.refutes == earlier || std::ranges::count(line.premises, earlier) > 0;
    });
}

/// What follows from a supposition stays too, until that is refuted, as it would in pencil.
bool isStillSupposed(const Proof& proof, int earlier, int now) {
    const auto endsIt = [&](const ProofLine& line) {
        return line.refutes && line.refutes <= earlier;
    };
    return proof[earlier].supposed && !proof[earlier].isLettered() && !proof[earlier].refutes &&
           std::none_of(proof.begin() + earlier, proof.begin() + now, endsIt);
}

Tip tipOfLine(const Proof& proof, int now, const std::set<Cell>& flags) {
    Tip tip{wordsOfLine(proof, now), proof[now].numbers};
    const auto add = [&](std::vector<Cell>& marks, const std::vector<Cell>& cells) {
        marks.insert(marks.end(), cells.begin(), cells.end());
    };
    for (int index = 0; index <= now; ++index) {
        const ProofLine& line = proof[index];
        const bool refuted = proof[now].refutes == index;
        if (index < now && !isStillNeeded(proof, index, now) &&
            !isStillSupposed(proof, index, now)) {
            continue;
        }
        if (line.isLettered()) {
            tip.groups.push_back({letterOfLine(proof, index), line.cells, line.least, line.most,
                                  line.kind == ProofLine::Kind::Suppose});
        }
        if (line.provesSafe() && !refuted) {
            add(line.supposed ? tip.maybeSafe : tip.good, line.cells);
        } else if (line.provesMines() && !refuted) {
            add(line.supposed ? tip.maybeMines : tip.bad, line.cells);
        }
    }
    add(proof[now].supposed ? tip.maybeSafe : tip.good, proof[now].cleared);
    const std::set<Cell> marked(tip.bad.begin(), tip.bad.end());
    for (const Cell mine : proof[now].knownMines) {
        if (!flags.contains(mine) && !marked.contains(mine) &&
            std::ranges::count(tip.maybeMines, mine) == 0) {
            tip.bad.push_back(mine);
        }
    }
    return tip;
}

/// Keeps as many of the first steps as fit in a short proof, and at least one.
void cutShort(sweeper::Hint& hint) {
    for (auto lines = std::ssize(proofOf(hint.steps));
         lines > sweeper::shortProofLines && hint.steps.size() > 1; hint.steps.pop_back()) {
        lines -= std::ssize(hint.steps.back().proof);
        hint.dig.reset();
    }
}

std::vector<Tip> tipsOfProof(const sweeper::Hint& hint, const sweeper::Question& question,
                             bool invites) {
    const std::set<Cell> flags(question.flags.begin(), question.flags.end());
    const Proof proof = proofOf(hint.steps);
    std::vector<Tip> tips{whereToLook(proof)};
    for (int line = 0; line < std::ssize(proof); ++line) {
        tips.push_back(tipOfLine(proof, line, flags));
    }
    std::vector<Cell> open = proof.back().cells;
    std::erase_if(open, [&](Cell cell) { return flags.contains(cell); });
    const auto count = static_cast<int>(open.size());
    Tip& last = tips.back();
    if (hint.dig) {
        last.move = {hint.flagged ? MoveKind::Unmark : MoveKind::Dig, *hint.dig};
    } else if (count > 0) {
        last.move = {MoveKind::Flag, open.front()};
    }
    if (invites && last.move) {
        last.words.push_back(
            !hint.dig      ? countedPhrase("Proofs", "Flag it/them.").counting(count)
            : hint.flagged ? phrase("Proofs", "Your flag there is wrong: take it off, and dig.")
                           : countedPhrase("Proofs", "Dig the green tile(s).").counting(count));
    }
    return tips;
}

/// The guess is only lit, because the sign of a good cell would promise too much.
Tip tipToGuess(const sweeper::Question& question, Cell safest, const Budget& budget) {
    Budget again = budget.beside(sweeper::oddsSteps);
    const auto advice = counsel(question.position, again);
    if (!advice) {
        return {{wordsOf(advice.error())}};
    }
    const sweeper::Guess& guess = advice->guess.value();
    const bool riskier = guess.winChance && guess.chance > guess.leastChance;
    Tip tip{wordsOf(guess, riskier ? winChanceAt(question.position, safest, again) : std::nullopt),
            {guess.cell}};
    tip.words.push_back(std::ranges::count(question.flags, guess.cell) > 0
                            ? phrase("Proofs", "Take the flag off the marked tile, and try it.")
                            : phrase("Proofs", "Try the marked tile."));
    return tip;
}

} // namespace

std::vector<Tip> tipsOn(const sweeper::Question& question, bool wholeProof,
                        const TaskControl& control) {
    Budget budget(sweeper::oddsSteps, control);
    auto hint = sweeper::findHint(question, budget);
    if (!hint || hint->steps.empty()) {
        return {
            {{hint ? phrase("Proofs", "No safe tile is left to dig.") : wordsOf(hint.error())}}};
    }
    if (hint->steps.back().kind == sweeper::Inference::Kind::Guess) {
        return {tipToGuess(question, *hint->dig, budget)};
    }
    if (!wholeProof) {
        cutShort(*hint);
    }
    return tipsOfProof(*hint, question, !wholeProof);
}

Odds oddsOn(const sweeper::Position& position, const TaskControl& control) {
    Budget budget(sweeper::oddsSteps, control);
    auto odds = sweeper::exactOdds(position, budget);
    if (odds) {
        for (const Cell cell : position.clues.cells()) {
            if (position.clues[cell] != sweeper::hiddenClue) {
                (*odds)[cell] = -1;
            }
        }
    }
    return odds;
}

} // namespace flagday::catalog

#include "core/sweeper/proof/proof_words.h"

namespace flagday::sweeper {
namespace {

/// "A, B and C"
Phrase listOfLetters(std::span<const int> letters) {
    Phrase list = letterPhrase(letters.front());
    for (std::size_t next = 1; next < letters.size(); ++next) {
        list =
            (next + 1 < letters.size() ? phrase("Proofs", "%1, %2") : phrase("Proofs", "%1 and %2"))
                .with(list)
                .with(letterPhrase(letters[next]));
    }
    return list;
}

/// A line that reads a number or the mine count says what that needs, what its groups hold, how
/// much room is left, and what follows.
class LineWords {
public:
    LineWords(const Proof& proof, int index)
        : proof_(proof), line_(proof[index]), index_(index),
          isCount_(line_.kind == ProofLine::Kind::MineCount) {
        for (const int premise : line_.premises) {
            if (const ProofLine& group = proof[premise];
                !group.provesSafe() && !group.provesMines()) {
                letters_.push_back(letterOfLine(proof, premise));
                inGroups_ += line_.fromLeast ? group.least : group.most;
                exact_ = exact_ && group.least == group.most;
            }
        }
        std::ranges::sort(letters_);
    }

    Sentences say() const {
        if (!isCount_ && line_.premises.empty() && line_.knownMines.empty() && line_.isLettered() &&
            line_.least == line_.most) {
            return {countedPhrase("Proofs", "This %1 puts %n mine(s) in %2.")
                        .counting(line_.need)
                        .with(line_.clue)
                        .with(ownLetter())};
        }
        Sentences sentences{isCount_ ? needOfBoard() : needOfNumber()};
        if (!letters_.empty()) {
            sentences.push_back(contentOfGroups());
        }
        if (const auto room = line_.fromLeast ? std::nullopt : roomLeft()) {
            sentences.push_back(*room);
        }
        sentences.push_back(line_.refutes        ? refutation()
                            : line_.isLettered() ? bound()
                                                 : decision());
        return sentences;
    }

private:
    Phrase ownLetter() const { return letterPhrase(letterOfLine(proof_, index_)); }
    int size() const { return static_cast<int>(line_.cells.size()); }

    Phrase needOfNumber() const {
        if (line_.need < 0) {
            return phrase("Proofs", "This %1 now touches too many mines.").with(line_.clue);
        }
        if (line_.clue == 0) {
            return phrase("Proofs", "This blank tile touches no mine.");
        }
        if (line_.need == 0) {
            return countedPhrase("Proofs", "This %n already touches its mine(s).")
                .counting(line_.clue);
        }
        return (line_.knownMines.empty()
                    ? countedPhrase("Proofs", "This %1 needs %n mine(s).")
                    : countedPhrase("Proofs", "This %1 needs %n more mine(s)."))
            .counting(line_.need)
            .with(line_.clue);
    }

    Phrase needOfBoard() const {
        if (line_.need <= 0) {
            return line_.need < 0 ? phrase("Proofs", "That is more mines than the board has.")
                                  : phrase("Proofs", "No mine is left to find on the whole board.");
        }
        return countedPhrase("Proofs", "The whole board has %n mine(s) left to find.")
            .counting(line_.need);
    }

    Phrase contentOfGroups() const {
        return (exact_            ? countedPhrase("Proofs", "There is/are %n in %1.")
                : line_.fromLeast ? countedPhrase("Proofs", "There is/are at least %n in %1.")
                                  : countedPhrase("Proofs", "There is/are at most %n in %1."))
            .counting(inGroups_)
            .with(listOfLetters(letters_));
    }

    std::optional<Phrase> roomLeft() const {
        std::vector<int> letters = letters_;
        const bool bounds = !line_.refutes && line_.isLettered();
        if (bounds) {
            letters.push_back(letterOfLine(proof_, index_));
        }
        const int room = line_.refutes || bounds ? line_.otherCells : size();
        if (room == 0) {
            return line_.refutes
                       ? std::optional(phrase("Proofs", "No other tile is left for a mine."))
                       : std::nullopt;
        }
        if (!letters.empty()) {
            return (isCount_ ? countedPhrase("Proofs", "Only %n tile(s) is/are left outside %1.")
                             : countedPhrase("Proofs", "It has only %n tile(s) left outside %1."))
                .counting(room)
                .with(listOfLetters(letters));
        }
        const bool untouched = line_.premises.empty() && line_.knownMines.empty();
        return (isCount_    ? countedPhrase("Proofs", "Only %n tile(s) is/are left.")
                : untouched ? countedPhrase("Proofs", "It touches only %n covered tile(s).")
                            : countedPhrase("Proofs", "It has only %n tile(s) left."))
            .counting(room);
    }

    Phrase bound() const {
        const bool exact = line_.least == line_.most;
        return (exact             ? countedPhrase("Proofs", "So %1 holds %n mine(s).")
                : line_.fromLeast ? countedPhrase("Proofs", "So %1 holds at most %n mine(s).")
                                  : countedPhrase("Proofs", "So %1 holds at least %n mine(s)."))
            .counting(line_.fromLeast ? line_.most : line_.least)
            .with(ownLetter());
    }

    Phrase decision() const {
        return (line_.provesMines()
                    ? countedPhrase("Proofs", "So that tile is a mine/those tiles are mines.")
                : isCount_ ? countedPhrase("Proofs", "So the other tile(s) is/are safe.")
                           : countedPhrase("Proofs", "So its other tile(s) is/are safe."))
            .counting(size());
    }

    Phrase refutation() const {
        return (line_.provesSafe() ? phrase("Proofs", "That cannot be, so %1 is safe after all.")
                                   : phrase("Proofs", "That cannot be, so %1 is a mine after all."))
            .with(letterPhrase(letterOfLine(proof_, *line_.refutes)));
    }

    const Proof& proof_;
    const ProofLine& line_;
    int index_;
    bool isCount_;
    std::vector<int> letters_;
    int inGroups_ = 0;
    bool exact_ = true;
};

/// The two numbers may be alike, so the first is named by where it lies.
Phrase fullNumberOf(const ProofLine& relay) {
    const Cell full = relay.numbers.front();
    const Cell other = relay.numbers.back();
    return full.y < other.y   ? phrase("Proofs", "The upper ringed number has all its mines.")
           : full.y > other.y ? phrase("Proofs", "The lower ringed number has all its mines.")
           : full.x < other.x ? phrase("Proofs", "The left ringed number has all its mines.")
                              : phrase("Proofs", "The right ringed number has all its mines.");
}

} // namespace

Sentences wordsOfLine(const Proof& proof, int line) {
    const ProofLine& said = proof[line];
    const Phrase letter = letterPhrase(letterOfLine(proof, line));
    switch (said.kind) {
    case ProofLine::Kind::Number:
    case ProofLine::Kind::MineCount: break;
    case ProofLine::Kind::Relay:
        return {
            fullNumberOf(said),
            countedPhrase("Proofs", "That leaves the other only %n tile(s).").counting(said.least),
            countedPhrase("Proofs", "So that tile is a mine/those tiles are mines.")
                .counting(said.least)};
    case ProofLine::Kind::Sum:
        return {
            (said.least == said.most
                 ? countedPhrase("Proofs", "The ringed numbers share no tile. Add up what they "
                                           "still need: %1 holds %n mine(s).")
                 : countedPhrase("Proofs", "The ringed numbers touch every tile of %1. Add up what "
                                           "they still need: %1 holds at most %n mine(s)."))
                .counting(said.most)
                .with(letter)};
    case ProofLine::Kind::Crowded:
        return {phrase("Proofs", "Each ringed number touches only as many covered tiles as it "
                                 "needs mines. So those tiles are mines.")};
    case ProofLine::Kind::Suppose:
        return {(said.provesSafe()
                     ? phrase("Proofs", "Suppose that %1 is safe, and see what would follow.")
                     : phrase("Proofs", "Suppose that %1 is a mine, and see what would follow."))
                    .with(letter)};
    case ProofLine::Kind::EveryCase:
        return {said.provesSafe() ? phrase("Proofs", "No short reason was found, but the marked "
                                                     "tile is safe however the mines lie.")
                                  : phrase("Proofs", "No short reason was found, but the marked "
                                                     "tile is a mine however the others lie.")};
    }
    return LineWords(proof, line).say();
}

} // namespace flagday::sweeper

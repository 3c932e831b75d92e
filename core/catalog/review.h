#pragma once

#include "core/catalog/record.h"
#include "core/catalog/stars.h"
#include "core/sweeper/review/hindsight.h"

namespace flagday::catalog {

/// A move that is worth another look.
struct Remark {
    struct Pause {
        Millis length;
    };
    /// After it, the shortest win was longer than it need have been.
    struct Detour {
        int movesLost;
    };

    int move = 0;
    std::variant<Pause, Detour, sweeper::JudgedDig> what;
};

/// What only a game of digs has.
struct DigReview {
    std::vector<sweeper::JudgedDig> digs;
    int bbbv = 0;
    int bbbvSolved = 0;
    /// Those that stand, and hit no mine.
    int guessesSurvived = 0;
    int needlessGuesses = 0;
    bool flagless = false;
    /// The dig that lost the game, if one did.
    std::optional<sweeper::JudgedDig> fatal;
    sweeper::Hindsight hindsight;
};

struct Review {
    Outcome outcome = Outcome::Open;
    Millis time{};
    /// Empty where the record has no trace.
    std::optional<int> clicks;
    /// In order of their moves.
    std::vector<Remark> remarks;
    std::optional<DigReview> dug;
    /// Only a puzzle of digs has these.
    std::optional<Mistakes> mistakes;

    /// 3BV solved a second, and a click.
    std::optional<double> rate() const;
    std::optional<double> efficiency() const;
    /// How long all of a game that was not won would have taken at its pace.
    std::optional<Millis> estimatedTime() const;
};

/// An Expert game takes milliseconds, and the worst a few seconds.
Review reviewOf(const Record& record, const TaskControl& control = {});

/// The 3BV that these moves have solved, or 0 in a game without digs.
int bbbvSolvedIn(const Board& board, RuleSet rules, std::span<const Move> moves);

/// The dig that lost a game, and what there was to see before it.
struct FatalDig {
    sweeper::JudgedDig dig;
    /// It is empty unless the dig was a blunder or a needless guess.
    sweeper::Hindsight hindsight;
};

/// It has a small budget, so that a player never waits.
std::optional<FatalDig> fatalDigOf(const Record& record);

// Each is in the file of its game.
void addToReview(Review& review, const rwb::Board& board, const Record& record,
                 const TaskControl& control);
void addToReview(Review& review, const sweeper::Board& board, const Record& record,
                 const TaskControl& control);

} // namespace flagday::catalog

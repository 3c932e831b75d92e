#include "core/rwb/deal.h"
#include "core/rwb/hints/guide.h"
#include "core/rwb/patches.h"
#include "tests/core/rwb/solver/boards.h"
#include "tests/support/suite.h"

#include <set>

namespace flagday::rwb::samples {

class PurposeTest : public QObject {
    Q_OBJECT

    /// A W is a white square.
    static Passage passageOf(const std::string& rows, const std::string& letters) {
        Board view = allShown(boardOf(rows, FlipRule::Shown));
        std::string squares = rows;
        std::erase(squares, '/');
        for (const Cell cell : view.squares.cells()) {
            if (squares[view.squares.size().indexOf(cell)] == 'W') {
                view.squares[cell] = {Colour::Red, false};
            }
        }
        std::vector<Move> plan;
        for (const char letter : letters) {
            plan.push_back(static_cast<Move>(std::string_view("UDLRF").find(letter)));
        }
        return firstPassage(view, plan);
    }

    static bool hasWayIn(const Board& board, Cell cell) {
        return std::ranges::any_of(allDirections, [&](Direction direction) {
            const Cell side = moved(cell, direction);
            return board.squares.contains(side) && board.squares[side] != playersSquare;
        });
    }

    static bool strandsARed(const Board& board) {
        for (const Cell cell : board.squares.cells()) {
            const int away = std::abs(cell.x - board.player.x) + std::abs(cell.y - board.player.y);
            if (board.squares[cell] == Square{Colour::Red, true} && away > 1 &&
                !hasWayIn(board, cell)) {
                return true;
            }
        }
        return false;
    }

    /// Plays the passage on the real board, which has the hidden colours.
    static bool isTrue(const NextMoves& next, const Board& board) {
        const auto& [purpose, moves, count, squares] = next.passage;
        State state{board};
        int run = 0;
        std::set<Cell> trodden;
        for (const Move move : moves) {
            run = apply(state, move) == Event::Flipped ? 0 : run + 1;
            trodden.insert(state.board.player);
        }
        const auto isLoneRed = [&](Cell cell) {
            return board.squares[cell] == Square{Colour::Red, true} &&
                   patchOf(board, cell).size() == 1;
        };
        const bool endsOnWhite = !board.squares[next.path.back().to].shown;
        // A win by luck cuts the moves short.
        const bool lucky = isWon(state.board) && !isFullyShown(board);
        if (next.hemmedIn == hasWayIn(board, board.player)) {
            return false;
        }
        switch (purpose) {
        case Purpose::FlipFree: return next.hemmedIn && moves.front() == Move::Flip;
        case Purpose::TryWhite:
        case Purpose::ReachWhite: return endsOnWhite;
        case Purpose::Sweep:
        case Purpose::CleanSweep:
            return state.moves == count && run == count &&
                   strandsARed(state.board) == (purpose == Purpose::Sweep);
        case Purpose::LineUpSweep: return lucky || (run == count && state.moves > count);
        case Purpose::FlipToWin:
        case Purpose::Win: return isWon(state.board);
        case Purpose::JoinStrays:
            return squares.size() == 2 && std::ranges::all_of(squares, isLoneRed) &&
                   std::ranges::count(moves, Move::Flip) >= 2 &&
                   state.board.squares[squares[0]].colour == Colour::Red &&
                   std::ranges::count(patchOf(state.board, squares[0]), squares[1]) == 1;
        case Purpose::ClearStrays:
            return count > 0 && std::ssize(squares) == count &&
                   std::ranges::all_of(squares, [&](Cell cell) {
                       return isLoneRed(cell) && trodden.contains(cell);
                   });
        case Purpose::Onward: return !endsOnWhite;
        }
        return false;
    }

private slots:
    void namesWhatThePlanAchieves() {
        using enum Purpose;
        struct Case {
            const char* rows;
            const char* plan;
            Purpose purpose;
            const char* moves;
            int count = 0;
            std::vector<Cell> squares;
        };
        const std::vector<Case> cases{
            {"@BW/BBW", "FRR", FlipFree, "FR", 0, {{0, 1}, {1, 0}}},
            {"@BR/BBR", "FRDL", LineUpSweep, "FRDL", 3},
            {"@R/RR", "F", FlipToWin, "F"},
            {"@W/RW", "R", TryWhite, "R"},
            {"@RW/BBW", "RR", ReachWhite, "RR"},
            {"@RRR/BBBB/BBRR", "RRRF", CleanSweep, "RRR", 3},
            {"@RRR/BBBB/RBBR", "RRRF", Sweep, "RRR", 3},
            {"@RRR/BBBB/WBBW", "RRRFDD", CleanSweep, "RRR", 3},
            {"@RBB/BRBB", "RFRRDFL", LineUpSweep, "RFRRD", 3},
            {"@RBB/BBRR/RRBB/BBRR", "FFFFFFFFFFFFF", Onward, "FFFFFF"},
            // The blue squares that these moves join are no strays to a player, who sees red being
            // swept.
            {"@RB/BRR", "RDR", Win, "RDR"},
            {"BRBB/B@BB/BBRB", "FRUFLDRD", JoinStrays, "FRUF", 0, {{1, 0}, {2, 2}}},
            {"@RB/BBB", "R", Win, "R"},
            {"@RBB/BBBB/RRBB", "RFDF", ClearStrays, "R", 1, {{1, 0}}},
            {"@BB/RRR", "FRRF", Win, "FRRF"},
        };
        for (const auto& [rows, plan, purpose, moves, count, squares] : cases) {
            const Passage passage = passageOf(rows, plan);
            QVERIFY2(passage.purpose == purpose && passage.count == count, rows);
            QVERIFY2(lettersOf(passage.moves) == moves && passage.squares == squares, rows);
        }
    }

    void everyReasonIsTrueOfThePosition() {
        Random random(8);
        std::set<Purpose> met;
        for (int round = 0; round < 80; ++round) {
            const Size size{random.between(3, 6), random.between(5, 6)};
            State state{deal(size, round % 2 == 0 ? Deal::Fair : Deal::Open, {}, random)};
            for (Guide guide; !isWon(state.board);) {
                Budget budget(10'000);
                const auto next = std::get<NextMoves>(guide.hint(state.board, budget));
                QVERIFY(isTrue(next, state.board));
                met.insert(next.passage.purpose);
                apply(state, next.passage.moves.front());
            }
        }
        QVERIFY(met.size() >= 8 && met.contains(Purpose::JoinStrays) &&
                met.contains(Purpose::ClearStrays));
    }
};

FLAGDAY_SUITE(PurposeTest)

} // namespace flagday::rwb::samples

#include "purpose_test.moc"

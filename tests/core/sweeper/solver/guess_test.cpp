#include "core/sweeper/guess/gamble.h"
#include "core/sweeper/guess/guess_words.h"
#include "core/sweeper/solver/odds.h"
#include "tests/core/sweeper/solver/shared_data.h"
#include "ui/wording/phrases.h"

#include <map>

namespace flagday::sweeper::samples {

class GuessTest : public QObject {
    Q_OBJECT

    static Counsel counselOn(const Position& position) {
        Budget budget(oddsSteps);
        return *counsel(position, budget);
    }

    static Gamble played(const Board& board) {
        Budget budget(oddsSteps);
        return gamble(board, budget);
    }

    /// Every board that looks like the position, which must have few hidden cells.
    static std::vector<Board> boardsLike(const Position& position) {
        std::vector<Cell> hidden;
        for (const Cell cell : position.clues.cells()) {
            if (position.clues[cell] == hiddenClue) {
                hidden.push_back(cell);
            }
        }
        std::vector<Board> boards;
        for (unsigned mines = 0; mines < 1U << hidden.size(); ++mines) {
            if (std::popcount(mines) != position.mines) {
                continue;
            }
            Board board{Grid<Ground>(position.clues.size())};
            for (std::size_t bit = 0; bit < hidden.size(); ++bit) {
                board.ground[hidden[bit]] = (mines >> bit & 1U) != 0 ? Ground::Mine : Ground::Safe;
            }
            if (reveal(board, [&](Cell cell) { return position.clues[cell] >= 0; }) == position) {
                boards.push_back(board);
            }
        }
        return boards;
    }

    /// How many of the boards the best play wins after a dig, by trying everything.
    static int winsAfter(Cell cell, const std::vector<Board>& boards) {
        std::map<int, std::vector<Board>> byNumber;
        for (const Board& board : boards) {
            if (board.ground[cell] == Ground::Safe) {
                byNumber[countNeighbours(board)[cell]].push_back(board);
            }
        }
        int wins = 0;
        for (const auto& [number, alike] : byNumber) {
            wins += mostWins(alike);
        }
        return wins;
    }

    static int mostWins(const std::vector<Board>& boards) {
        int most = 1;
        for (const Cell cell : boards.front().ground.cells()) {
            const auto shows = [&](const Board& board) {
                return board.ground[cell] == Ground::Mine ? -1 : countNeighbours(board)[cell];
            };
            const auto differs = [&](const Board& board) {
                return shows(board) != shows(boards[0]);
            };
            if (std::ranges::any_of(boards, differs)) {
                most = std::max(most, winsAfter(cell, boards));
            }
        }
        return most;
    }

private slots:
    void findsTheBestDigOfEveryKnownEndgame() {
        const auto rows = test::readTable(test::dataPath("sweeper/endgames.tsv"));
        QVERIFY(rows.size() > 30);
        for (const auto& row : rows) {
            const Position position =
                positionFrom(row["rows"].toStdString(), row["size"].section('x', 2).toInt());
            const Guess guess = counselOn(position).guess.value();
            const QStringList fraction = row["p_win"].split('/');
            QCOMPARE(guess.winChance.value(), fraction[0].toDouble() / fraction[1].toDouble());
            QVERIFY2(row["best"].split(' ').contains(
                         QString("%1,%2").arg(guess.cell.x).arg(guess.cell.y)),
                     qPrintable(row["rows"]));
            QVERIFY(row["safest_is_best"] == "yes" || guess.chance > guess.leastChance);
        }
    }

    void agreesWithAPlainSearch() {
        Random random(17);
        for (int compared = 0; compared < 60;) {
            const Position position = scattered({4, 3}, random.between(2, 5), 45, random);
            const auto guess = counselOn(position).guess;
            const std::vector<Board> boards = guess ? boardsLike(position) : std::vector<Board>();
            if (guess && boards.size() <= 9) {
                const int most = mostWins(boards);
                QCOMPARE(winsAfter(guess->cell, boards), most);
                QCOMPARE(guess->winChance.value(), most / static_cast<double>(boards.size()));
                ++compared;
            }
        }
    }

    void listsWhatIsCertainAndGuessesOnlyWithoutASafeCell() {
        Random random(5);
        for (int round = 0; round < 150; ++round) {
            const Position position = scattered({9, 7}, 14, random.between(0, 25), random);
            Budget budget(oddsSteps);
            const Grid<double> odds = *exactOdds(position, budget);
            Counsel expected;
            for (const Cell cell : odds.cells()) {
                if (position.clues[cell] == hiddenClue && (odds[cell] == 0 || odds[cell] == 1)) {
                    (odds[cell] == 0 ? expected.safe : expected.mines).push_back(cell);
                }
            }
            const Counsel advice = counselOn(position);
            QVERIFY(advice.safe == expected.safe && advice.mines == expected.mines);
            QCOMPARE(advice.guess.has_value(), advice.safe.empty());
            QVERIFY(!advice.guess ||
                    std::abs(advice.guess->chance - odds[advice.guess->cell]) < 1e-12);
        }
    }

    void takesAnEvenBetBeforeASaferCell() {
        // Mines wall in the pair at the left, and the right is too wide open to be searched.
        const Board board = boardOf("*.*.........*.../"
                                    "..*......*....../"
                                    "***...........*./"
                                    "..*.....*......./"
                                    "..*.........*...",
                                    std::nullopt);
        const Position position = reveal(board, [](Cell cell) { return cell.x < 2 && cell.y > 0; });
        const Guess guess = counselOn(position).guess.value();
        QCOMPARE(guess.reason, Guess::Reason::EvenBet);
        QCOMPARE(guess.rivals, (std::vector{Cell{1 - guess.cell.x, guess.cell.y}}));
        QCOMPARE(guess.chance, 0.5);
        QVERIFY(guess.leastChance < 0.1 && !guess.winChance);
        QVERIFY(
            wording::describe(wordsOf(guess)).contains("even bet that no number will ever settle"));
    }

    void refusesAContradiction() {
        Budget budget(oddsSteps);
        QCOMPARE(counsel(positionFrom("1HH/HHH", 4), budget).error(), Failure::Contradiction);
    }

    void hasNoGuessWhenOnlyMinesAreLeft() {
        const Counsel advice = counselOn(positionFrom("1H/11", 1));
        QVERIFY(!advice.guess && advice.safe.empty());
        QCOMPARE(advice.mines, (std::vector{Cell{1, 0}}));
    }

    /// What the player does is what a fresh look at the position advises, so it cannot peek.
    void playsOnlyByWhatIsInSight() {
        Random random(8);
        int guesses = 0;
        for (int round = 0; round < 25; ++round) {
            const Board plain = dealRandom({10, 9}, 20, Cell{2, 2}, random);
            const Board board = round % 2 == 0 ? plain : withHolesAndClues(plain, random);
            State state(board, RuleSet::Modern);
            apply(state, {MoveKind::Dig, *board.start});
            const Gamble game = played(board);
            auto next = game.guesses.begin();
            while (state.outcome == Outcome::Open) {
                const Counsel advice = counselOn(positionOf(state));
                QVERIFY(!advice.guess ||
                        (next != game.guesses.end() && next++->cell == advice.guess->cell));
                for (const Cell cell :
                     advice.guess ? std::vector{advice.guess->cell} : advice.safe) {
                    apply(state, {MoveKind::Dig, cell});
                }
            }
            QVERIFY(next == game.guesses.end() && state.outcome == game.outcome);
            guesses += static_cast<int>(game.guesses.size());
        }
        QVERIFY(guesses > 20);
    }

    void beginsInACornerWhereThereIsNoStart() {
        Random random(2);
        QCOMPARE(played(dealRandom({30, 16}, 99, std::nullopt, random)).guesses.at(0).cell, Cell{});
    }

    void prefersACellWithMoreToShow() {
        Random random(4);
        for (int round = 0; round < 60; ++round) {
            for (const Guess& guess :
                 played(dealRandom({16, 16}, 52, Cell{3, 3}, random)).guesses) {
                if (guess.reason == Guess::Reason::Informative) {
                    QVERIFY(guess.chance > guess.leastChance && !guess.winChance);
                    QVERIFY(wording::describe(wordsOf(guess)).contains("more to learn"));
                    return;
                }
            }
        }
        QFAIL("Every guess was the safest.");
    }
};

FLAGDAY_SUITE(GuessTest)

} // namespace flagday::sweeper::samples

#include "guess_test.moc"

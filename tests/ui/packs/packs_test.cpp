#include "core/catalog/atari_program.h"
#include "core/formats/share_code.h"
#include "tests/support/suite.h"
#include "tests/ui/packs/proofs.h"
#include "ui/library/pack_titles.h"
#include "ui/library/packs.h"
#include "core/catalog/verdict.h"

#include <QSet>
#include <QTranslator>

namespace flagday {
namespace {

using Reasoning = sweeper::Inference::Kind;

/// Par, and one more for each hidden square.
int gradeOf(const rwb::Board& board) {
    Budget budget(rwb::quickSolveSteps);
    const auto hidden = std::ranges::count(board.squares, false, &rwb::Square::shown);
    return rwb::solve(board, budget).value().par + static_cast<int>(hidden);
}

int weightOf(Reasoning reasoning) {
    switch (reasoning) {
    case Reasoning::Crowded:
    case Reasoning::Satisfied: return 1;
    case Reasoning::Pair:
    case Reasoning::AllMinesFound: return 5;
    default: return 20;
    }
}

/// The deductions, with the harder ones counting for more.
int gradeOf(const sweeper::Board& board) {
    int grade = 0;
    for (const sweeper::Inference& step : test::deductionsOf(board)) {
        grade += weightOf(step.kind);
    }
    return grade;
}

QStringList shippedTitles() {
    QStringList titles;
    for (const ui::Pack& pack : ui::shippedPacks()) {
        titles << pack.title;
        for (const catalog::Puzzle& puzzle : pack.puzzles) {
            titles << QString::fromStdString(puzzle.title);
 if (!puzzle.note.empty()) { titles << QString::fromStdString(puzzle.note); }
        }
    }
    return titles;
}

class QuotingTranslator : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*disambiguation*/,
                      int /*n*/) const override {
        return QString("%1 „%2“").arg(context, source);
    }
};

} // namespace

class PacksTest : public QObject {
    Q_OBJECT

private slots:
    void eachGameHasAPack() {
        const std::vector<ui::Pack> packs = ui::shippedPacks();
        QCOMPARE(packs.size(), 3U);
        QCOMPARE(packs[0].game, GameId::Rwb);
        QCOMPARE(packs[1].game, GameId::Sweeper);
        QVERIFY(packs[0].puzzles.size() >= 20);
        QVERIFY(packs[1].puzzles.size() >= 20);
    }

    void everyBoardIsFairUniqueAndExportable() {
        QSet<QByteArray> seen;
        for (const ui::Pack& pack : ui::shippedPacks()) {
            for (const catalog::Puzzle& puzzle : pack.puzzles) {
                const char* title = puzzle.title.c_str();
                QCOMPARE(catalog::gameOf(puzzle.board), pack.game);
                QVERIFY2(puzzle.author == "Flag Day", title);
                QVERIFY2(test::isWonWithoutLuck(puzzle.board), title);
                QVERIFY2(catalog::atariProgram(puzzle), title);
                const QByteArray digest = formats::layoutDigest(puzzle.board);
                QVERIFY2(!seen.contains(digest), title);
                seen.insert(digest);
            }
        }
    }

    /// Neighbours may change places when a solver is tuned; boards this far apart must not.
    void gradesRise() {
        constexpr std::size_t apart = 4;
        const std::vector<ui::Pack> packs = ui::shippedPacks();
 for (const ui::Pack& pack : std::span(packs).first(2)) {
            std::vector<int> grades;
            grades.reserve(pack.puzzles.size());
            for (const catalog::Puzzle& puzzle : pack.puzzles) {
                grades.push_back(
                    std::visit([](const auto& board) { return gradeOf(board); }, puzzle.board));
            }
            int hardestBefore = 0;
            for (std::size_t index = apart; index < grades.size(); ++index) {
                hardestBefore = std::max(hardestBefore, grades[index - apart]);
                QVERIFY2(grades[index] >= hardestBefore, pack.puzzles[index].title.c_str());
            }
            QVERIFY(grades.back() > 50 * grades.front());
        }
    }

    void cluePuzzlesAreShapedGradedAndSpareNoClue() {
        const ui::Pack pack = ui::shippedPacks().at(2);
        QCOMPARE(pack.puzzles.size(), 24U);
        std::vector<catalog::Grade> grades;
        for (const catalog::Puzzle& puzzle : pack.puzzles) {
            const auto& board = std::get<sweeper::Board>(puzzle.board);
            QVERIFY2(board.hasHoles() && !board.start, puzzle.title.c_str());
            grades.push_back(catalog::gradeOf(board).value());
            for (const Cell clue : board.clues) {
                sweeper::Board less = board;
                std::erase(less.clues, clue);
                const auto grade = catalog::gradeOf(less);
                QVERIFY2(!grade || *grade > grades.back(), puzzle.title.c_str());
            }
        }
        QVERIFY(std::ranges::is_sorted(grades));
        for (const catalog::Grade grade : sweeper::allGrades) {
            QVERIFY(std::ranges::count(grades, grade) >= 4);
        }
    }

    void sweeperLessonsNeedWhatTheyTeach() {
        using enum Reasoning;
        const std::array taught{Satisfied, Pair, Pair, Pair, Pair, MineCount, Cases};
        const std::vector<catalog::Puzzle> puzzles = ui::shippedPacks()[1].puzzles;
        for (std::size_t index = 0; index < taught.size(); ++index) {
            const auto steps = test::deductionsOf(std::get<sweeper::Board>(puzzles[index].board));
            QVERIFY2(std::ranges::max(steps, {}, &sweeper::Inference::kind).kind == taught[index],
                     puzzles[index].title.c_str());
        }
    }

    void titlesAreDistinctAndMarkedForTranslation() {
        QStringList titles = shippedTitles();
        QCOMPARE(titles, ui::markedPackTitles());
        QVERIFY(!titles.contains(""));
        QCOMPARE(titles.removeDuplicates(), 0);
    }

    void titlesComeTranslated() {
        QuotingTranslator translator;
        QCoreApplication::installTranslator(&translator);
        QStringList expected;
        for (const QString& english : ui::markedPackTitles()) {
            expected << QString("Packs „%1“").arg(english);
        }
        QCOMPARE(shippedTitles(), expected);
    }
};

FLAGDAY_SUITE(PacksTest)

} // namespace flagday

#include "packs_test.moc"

#include "core/catalog/atari_program.h"
#include "core/catalog/hint_solver.h"
#include "core/catalog/verdict.h"
#include "core/formats/native/share_code.h"
#include "core/formats/read.h"
#include "core/sweeper/solver/odds.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/ui/library/proofs.h"
#include "ui/library/lessons.h"
#include "ui/library/pack_titles.h"
#include "ui/library/shipped_packs.h"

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

/// As the files have them.
QStringList englishWords(std::string catalog::Puzzle::*field) {
    QStringList words;
    for (const char* name : {"rwb", "sweeper", "clues"}) {
        const auto pack = formats::readFile(QString(":/packs/%1.flagday").arg(name));
        if (field == &catalog::Puzzle::title) {
            words << QString::fromStdString(pack->title);
        }
        for (const catalog::Puzzle& puzzle : pack->puzzles) {
            words << QString::fromStdString(puzzle.*field);
        }
    }
    return words;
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
        QVERIFY(packs[0].puzzles.size() >= 36);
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
            for (std::size_t index = pack.lessons + apart; index < grades.size(); ++index) {
                hardestBefore = std::max(hardestBefore, grades[index - apart]);
                QVERIFY2(grades[index] >= hardestBefore, pack.puzzles[index].title.c_str());
            }
            QVERIFY(grades.back() > 50 * grades.front());
        }
    }

    void cluePuzzlesAreShapedGradedAndSpareNoClue() {
        const ui::Pack pack = ui::shippedPacks().at(2);
        QCOMPARE(pack.puzzles.size(), 48U);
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
        for (std::size_t chapter = 0; chapter < pack.chapters.size(); ++chapter) {
            QCOMPARE(std::ranges::find(grades, sweeper::allGrades.at(chapter)) - grades.begin(),
                     pack.chapters[chapter].first);
        }
        for (const catalog::Grade grade : sweeper::allGrades) {
            QVERIFY(std::ranges::count(grades, grade) >= 4);
        }
    }

    void sweeperLessonsNeedWhatTheyTeach() {
        using enum Reasoning;
        const std::array taught{AllMinesFound, Satisfied, Satisfied, Satisfied, Pair,     Pair,
                                Pair,          Pair,      Cases,     Cases,     MineCount};
        const std::vector<catalog::Puzzle> puzzles = ui::shippedPacks()[1].puzzles;
        for (std::size_t index = 0; index < taught.size(); ++index) {
            const auto steps = test::deductionsOf(std::get<sweeper::Board>(puzzles[index].board));
            QVERIFY2(std::ranges::max(steps, {}, &sweeper::Inference::kind).kind == taught[index],
                     puzzles[index].title.c_str());
        }
    }

    void whatALessonPointsAtIsCertainByThen() {
        int steps = 0;
        for (const catalog::Puzzle& puzzle : ui::teachingPack(GameId::Sweeper).puzzles) {
            sweeper::State state(std::get<sweeper::Board>(puzzle.board), RuleSet::Puzzle);
            for (const auto& [text, marks] :
                 ui::shippedLessonOn(puzzle.board).value_or(ui::Lesson()).steps) {
                Budget budget(sweeper::oddsSteps);
                const Grid<double> odds = *exactOdds(positionOf(state), budget);
                const auto isShown = [&](Cell cell) {
                    return state.covers[cell] == sweeper::Cover::Open && state.numbers[cell] > 0;
                };
                QVERIFY2(std::ranges::all_of(marks.evidence, isShown), puzzle.title.c_str());
                QVERIFY(std::ranges::all_of(marks.bad, [&](Cell cell) { return odds[cell] == 1; }));
                if (const auto move = marks.move) {
                    QVERIFY2(move->cell == state.board.start ||
                                 odds[move->cell] == (move->kind == MoveKind::Flag ? 1 : 0),
                             puzzle.title.c_str());
                    QVERIFY(apply(state, *move) != Event::None);
                    ++steps;
                }
            }
        }
        QCOMPARE(steps, 20);
    }

    void titlesAreDistinctAndMarkedForTranslation() {
        QStringList titles = englishWords(&catalog::Puzzle::title);
        QCOMPARE(titles, ui::markedPackTitles());
        QVERIFY(!titles.contains(""));
        QCOMPARE(titles.removeDuplicates(), 0);
    }

    void lessonsComeFirstWithNotesThatAreMarkedForTranslation() {
        const std::vector<ui::Pack> packs = ui::shippedPacks();
        for (const ui::Pack& pack : std::span(packs).first(catalog::games().size())) {
            const auto hasNote = [](const catalog::Puzzle& puzzle) { return !puzzle.note.empty(); };
            QVERIFY(pack.lessons >= 7 && std::ranges::is_partitioned(pack.puzzles, hasNote));
        }
        QStringList notes = englishWords(&catalog::Puzzle::note);
        notes.removeAll("");
        QCOMPARE(notes, ui::markedLessonNotes());
    }

    /// Progress is kept by layout.
    void noBoardOfTheFirstReleaseIsGone() {
        const auto first = formats::read(test::readFile(test::dataPath("rwb/first-pack.flagday")));
        const ui::Pack pack = ui::shippedPacks().front();
        QCOMPARE(first->puzzles.size(), 24U);
        for (const catalog::Puzzle& old : first->puzzles) {
            QVERIFY2(std::ranges::count(pack.puzzles, old.board, &catalog::Puzzle::board) == 1,
                     old.title.c_str());
        }
    }

    /// Each open lesson's note leads to these moves, which must earn three stars.
    void doingAsALessonSaysIsAShortestWin() {
        const QStringList told{"RDR",  "RRDDLLU",  "ULDDRRUR", "FRDL",
                               "FRRR", "FRRFDLUL", "FRUFLDRD", "FDLFURDD"};
        const ui::Pack pack = ui::shippedPacks().front();
        for (qsizetype lesson = 0; lesson < told.size(); ++lesson) {
            const catalog::Board& board = pack.puzzles[lesson].board;
            rwb::State state{std::get<rwb::Board>(board)};
            for (const QChar letter : told[lesson]) {
                rwb::apply(state, static_cast<rwb::Move>(QStringView(u"UDLRF").indexOf(letter)));
            }
            QVERIFY(rwb::isWon(state.board));
            QCOMPARE(state.moves, catalog::parOf(board)->moves);
        }
    }

    void titlesAndNotesComeTranslated() {
        QuotingTranslator translator;
        QCoreApplication::installTranslator(&translator);
        const ui::Pack pack = ui::shippedPacks().front();
        QCOMPARE(pack.title, "Packs „Flying Colours“");
        QCOMPARE(pack.puzzles.front().title, "Lessons „Lesson 1: Packs „First Steps““");
        QVERIFY(pack.puzzles.front().note.starts_with("Packs „Step on"));
        QCOMPARE(pack.puzzles.back().title, "Packs „The Devil's Chessboard“");
    }
};

FLAGDAY_SUITE(PacksTest)

} // namespace flagday

#include "packs_test.moc"

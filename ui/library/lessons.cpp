#include "ui/library/lessons.h"

#include "ui/library/shipped_packs.h"

#include <QCoreApplication>

#include <map>

namespace flagday::ui {
namespace {

struct Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)
};

Lesson::Step digStart(Cell start, const QString& text = {}) {
    return {text, {.move = Move{MoveKind::Dig, start}}};
}

/// Rings a number, shows its mines, and marks the tile to dig.
Lesson::Step digBeside(const QString& text, Cell number, std::vector<Cell> mines, Cell safe) {
    return {text,
            {.evidence = {number},
             .good = {safe},
             .bad = std::move(mines),
             .move = Move{MoveKind::Dig, safe}}};
}

/// Once the start is dug, rings the numbers of a pattern until the tile that it frees is dug too.
Lesson ringing(Cell start, std::vector<Cell> numbers, Cell safe) {
    return {{digStart(start),
             {{}, {.evidence = std::move(numbers), .move = Move{MoveKind::Dig, safe}}}}};
}

std::map<std::string, Lesson> firstSweeperLessons() {
    const Lesson digging{
        .steps =
            {digStart({0, 0}, Lessons::tr("Some tiles hide mines. Dig all the others, and you win. "
                                          "The green tile is safe, so dig it first.")),
             digBeside(
                 Lessons::tr(
                     "A number tells how many mines it touches. This 2 touches just two covered "
                     "tiles, so both are mines. The board has no others: dig the green tile."),
                 {2, 0}, {{3, 0}, {3, 1}}, {4, 0}),
             {Lessons::tr("One safe tile is left. Dig it, and you win."),
              {.bad = {{3, 0}, {3, 1}}, .move = Move{MoveKind::Dig, {4, 1}}}}},
        .basic = true};
    const Lesson corners{
        .steps =
            {digStart({0, 0}, Lessons::tr("A number counts the mines on all eight tiles round it, "
                                          "so the corners count too. Dig the green tile.")),
             digBeside(
                 Lessons::tr(
                     "This 1 touches only one covered tile, at its corner, so that is its mine. "
                     "The 1 on its right touches the same mine, so its other tile is safe."),
                 {1, 1}, {{2, 2}}, {3, 2}),
             {Lessons::tr("This 1 touches that mine too, so it has no other. Which of its tiles is "
                          "safe? Dig it."),
              {.evidence = {{1, 2}}, .bad = {{2, 2}}, .move = Move{MoveKind::Dig, {2, 3}}}}},
        .basic = true};
    const Lesson flags{
        .steps =
            {digStart({3, 0},
                      Lessons::tr("A flag is your own note that a tile is a mine. Flags are not "
                                  "needed to win, but they help you count. Dig the green tile.")),
             {Lessons::tr("This 1 touches only one covered tile, so that is a mine. Put a flag on "
                          "it, and you cannot dig it by mistake."),
              {.evidence = {{2, 1}}, .bad = {{1, 2}}, .move = Move{MoveKind::Flag, {1, 2}}}},
             digBeside(Lessons::tr("This 1 now has its flag, so its other tile is safe. Dig it."),
                       {1, 1}, {}, {0, 2}),
             {Lessons::tr("Now do the rest yourself. Point at a number to see which tiles it "
                          "counts, and how many flags it still needs.")}},
        .basic = true};
    return {{"Dig the Safe Tiles", digging}, {"Corners Count", corners}, {"Plant a Flag", flags}};
}

/// By the English title of each lesson that points at something.
std::map<std::string, Lesson> pointingLessons() {
    const Lesson::Step twoGroups{
        Lessons::tr("The upper 1 puts one mine in A, and the left 1 puts one in B. That fills the "
                    "2, so its last tile is safe."),
        {.evidence = {{1, 0}, {0, 1}, {1, 1}},
         .move = Move{MoveKind::Dig, {2, 2}},
         .groups = {{0, {{2, 0}, {2, 1}}, 1, 1}, {1, {{0, 2}, {1, 2}}, 1, 1}}}};
    const Lesson::Step whatIf{
        Lessons::tr(
            "Suppose that A is a mine. Take the pencil and choose A twice. Mark what follows "
            "from the nearest 1 and the 4. If a number breaks, A must be safe."),
        {.move = Move{MoveKind::Dig, {3, 3}}, .groups = {{0, {{3, 3}}, 1, 1, true}}}};
    std::map<std::string, Lesson> lessons{
        {"One, One", ringing({3, 0}, {{6, 1}, {5, 1}}, {4, 2})},
        {"One, Two", ringing({3, 0}, {{4, 1}, {3, 1}}, {5, 2})},
        {"One, Two, One", ringing({3, 0}, {{2, 1}, {3, 1}, {4, 1}}, {3, 2})},
        {"One, Two, Two, One", ringing({2, 0}, {{0, 1}, {1, 1}, {2, 1}, {3, 1}}, {0, 2})},
        {"Two Groups", {{digStart({0, 0}), twoGroups}}},
        {"What If?", {{whatIf}}},
        {"Light and Dark", {.chequered = true}},
        {"Look, Then Tidy", {.guide = Lesson::Guide::Always}},
        {"Tidying Up", {.guide = Lesson::Guide::OnceAllIsShown}}};
    lessons.merge(firstSweeperLessons());
    return lessons;
}

} // namespace

std::optional<Lesson> shippedLessonOn(const catalog::Board& board) {
    const Pack pack = teachingPack(catalog::gameOf(board));
    const auto place =
        std::ranges::find(pack.puzzles, board, &catalog::Puzzle::board) - pack.puzzles.begin();
    return place < pack.lessons ? std::optional(pointingLessons()[pack.englishTitles[place]])
                                : std::nullopt;
}

} // namespace flagday::ui

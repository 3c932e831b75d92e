#include "ui/library/pack_titles.h"

namespace flagday::ui {
namespace {

QStringList rwbTitles() {
    return {
        QT_TRANSLATE_NOOP("Packs", "Flying Colours"),
        QT_TRANSLATE_NOOP("Packs", "First Steps"),
        QT_TRANSLATE_NOOP("Packs", "The Long Way Round"),
        QT_TRANSLATE_NOOP("Packs", "Dead End"),
        QT_TRANSLATE_NOOP("Packs", "Hemmed In"),
        QT_TRANSLATE_NOOP("Packs", "Flip Side"),
        QT_TRANSLATE_NOOP("Packs", "There and Back"),
        QT_TRANSLATE_NOOP("Packs", "Two Strays"),
        QT_TRANSLATE_NOOP("Packs", "Light and Dark"),
        QT_TRANSLATE_NOOP("Packs", "Mind the Bump"),
        QT_TRANSLATE_NOOP("Packs", "Try Before You Flip"),
        QT_TRANSLATE_NOOP("Packs", "Look, Then Tidy"),
        QT_TRANSLATE_NOOP("Packs", "Tidying Up"),
        QT_TRANSLATE_NOOP("Packs", "On Your Own"),
        QT_TRANSLATE_NOOP("Packs", "Horseshoe"),
        QT_TRANSLATE_NOOP("Packs", "Comb"),
        QT_TRANSLATE_NOOP("Packs", "Crescent"),
        QT_TRANSLATE_NOOP("Packs", "Latchkey"),
        QT_TRANSLATE_NOOP("Packs", "Second Thoughts"),
        QT_TRANSLATE_NOOP("Packs", "One Odd, One Even"),
        QT_TRANSLATE_NOOP("Packs", "Two Islands"),
        QT_TRANSLATE_NOOP("Packs", "Four Corners"),
        QT_TRANSLATE_NOOP("Packs", "Pinwheel"),
        QT_TRANSLATE_NOOP("Packs", "Ladder"),
        QT_TRANSLATE_NOOP("Packs", "Bow Tie"),
        QT_TRANSLATE_NOOP("Packs", "Little Fish"),
        QT_TRANSLATE_NOOP("Packs", "Cellar Stairs"),
        QT_TRANSLATE_NOOP("Packs", "Lights Out"),
        QT_TRANSLATE_NOOP("Packs", "Set Sail"),
        QT_TRANSLATE_NOOP("Packs", "Nordic Cross"),
        QT_TRANSLATE_NOOP("Packs", "Cat in the Night"),
        QT_TRANSLATE_NOOP("Packs", "Sweetheart"),
        QT_TRANSLATE_NOOP("Packs", "Half in the Dark"),
        QT_TRANSLATE_NOOP("Packs", "Joystick"),
        QT_TRANSLATE_NOOP("Packs", "Saltire"),
        QT_TRANSLATE_NOOP("Packs", "Stars and Stripes"),
        QT_TRANSLATE_NOOP("Packs", "Smile in the Fog"),
        QT_TRANSLATE_NOOP("Packs", "Peephole"),
        QT_TRANSLATE_NOOP("Packs", "Labyrinth"),
        QT_TRANSLATE_NOOP("Packs", "Visitor from Space"),
        QT_TRANSLATE_NOOP("Packs", "Buried Crown"),
        QT_TRANSLATE_NOOP("Packs", "Night Butterfly"),
        QT_TRANSLATE_NOOP("Packs", "Fault Line"),
        QT_TRANSLATE_NOOP("Packs", "Whiteout"),
        QT_TRANSLATE_NOOP("Packs", "The Devil's Chessboard"),
    };
}

QStringList sweeperTitles() {
    return {
        QT_TRANSLATE_NOOP("Packs", "Clean Sweep"),
        QT_TRANSLATE_NOOP("Packs", "Dig the Safe Tiles"),
        QT_TRANSLATE_NOOP("Packs", "Corners Count"),
        QT_TRANSLATE_NOOP("Packs", "Plant a Flag"),
        QT_TRANSLATE_NOOP("Packs", "One Is Enough"),
        QT_TRANSLATE_NOOP("Packs", "One, One"),
        QT_TRANSLATE_NOOP("Packs", "One, Two"),
        QT_TRANSLATE_NOOP("Packs", "One, Two, One"),
        QT_TRANSLATE_NOOP("Packs", "One, Two, Two, One"),
        QT_TRANSLATE_NOOP("Packs", "Two Groups"),
        QT_TRANSLATE_NOOP("Packs", "What If?"),
        QT_TRANSLATE_NOOP("Packs", "Count What Is Left"),
        QT_TRANSLATE_NOOP("Packs", "Valentine"),
        QT_TRANSLATE_NOOP("Packs", "Say Cheese"),
        QT_TRANSLATE_NOOP("Packs", "Raise the Flag"),
        QT_TRANSLATE_NOOP("Packs", "Wishing Star"),
        QT_TRANSLATE_NOOP("Packs", "New Broom"),
        QT_TRANSLATE_NOOP("Packs", "Anchors Aweigh"),
        QT_TRANSLATE_NOOP("Packs", "Fire Button"),
        QT_TRANSLATE_NOOP("Packs", "Lift-Off"),
        QT_TRANSLATE_NOOP("Packs", "Close Encounter"),
        QT_TRANSLATE_NOOP("Packs", "Extra Large"),
        QT_TRANSLATE_NOOP("Packs", "Spider in the Corner"),
        QT_TRANSLATE_NOOP("Packs", "Windmill"),
        QT_TRANSLATE_NOOP("Packs", "Inkblot"),
        QT_TRANSLATE_NOOP("Packs", "Magic Carpet"),
        QT_TRANSLATE_NOOP("Packs", "Topsy-Turvy"),
        QT_TRANSLATE_NOOP("Packs", "No Stone Unturned"),
        QT_TRANSLATE_NOOP("Packs", "The Devil's Doormat"),
    };
}

QStringList cluesTitles() {
    return {
        QT_TRANSLATE_NOOP("Packs", "Cut to Shape"),
        QT_TRANSLATE_NOOP("Packs", "Cornerstone"),
        QT_TRANSLATE_NOOP("Packs", "Doughnut"),
        QT_TRANSLATE_NOOP("Packs", "Paper Boat"),
        QT_TRANSLATE_NOOP("Packs", "Little Bell"),
        QT_TRANSLATE_NOOP("Packs", "Upstairs"),
        QT_TRANSLATE_NOOP("Packs", "This Way"),
        QT_TRANSLATE_NOOP("Packs", "Odd Sock"),
        QT_TRANSLATE_NOOP("Packs", "Up, Up and Away"),
        QT_TRANSLATE_NOOP("Packs", "Home, Sweet Home"),
        QT_TRANSLATE_NOOP("Packs", "Catch of the Day"),
        QT_TRANSLATE_NOOP("Packs", "Cut Diamond"),
        QT_TRANSLATE_NOOP("Packs", "Rainy Day"),
        QT_TRANSLATE_NOOP("Packs", "An Apple a Day"),
        QT_TRANSLATE_NOOP("Packs", "Dog's Dinner"),
        QT_TRANSLATE_NOOP("Packs", "Tea Break"),
        QT_TRANSLATE_NOOP("Packs", "Toadstool"),
        QT_TRANSLATE_NOOP("Packs", "Under Lock and Key"),
        QT_TRANSLATE_NOOP("Packs", "Bright Idea"),
        QT_TRANSLATE_NOOP("Packs", "Top Hat"),
        QT_TRANSLATE_NOOP("Packs", "Rubber Duck"),
        QT_TRANSLATE_NOOP("Packs", "Evergreen"),
        QT_TRANSLATE_NOOP("Packs", "Sands of Time"),
        QT_TRANSLATE_NOOP("Packs", "Plain Sailing"),
        QT_TRANSLATE_NOOP("Packs", "Nine Lives"),
        QT_TRANSLATE_NOOP("Packs", "Over the Moon"),
        QT_TRANSLATE_NOOP("Packs", "Things That Go Bump"),
        QT_TRANSLATE_NOOP("Packs", "Silverware"),
        QT_TRANSLATE_NOOP("Packs", "Slow and Steady"),
        QT_TRANSLATE_NOOP("Packs", "Lighthouse"),
        QT_TRANSLATE_NOOP("Packs", "Prickly Customer"),
        QT_TRANSLATE_NOOP("Packs", "Whale of a Time"),
        QT_TRANSLATE_NOOP("Packs", "Lucky Clover"),
        QT_TRANSLATE_NOOP("Packs", "King of the Castle"),
        QT_TRANSLATE_NOOP("Packs", "Night Owl"),
        QT_TRANSLATE_NOOP("Packs", "Knight's Move"),
        QT_TRANSLATE_NOOP("Packs", "Missing Piece"),
        QT_TRANSLATE_NOOP("Packs", "Thunderbolt"),
        QT_TRANSLATE_NOOP("Packs", "Cogwheel"),
        QT_TRANSLATE_NOOP("Packs", "Through the Looking Glasses"),
        QT_TRANSLATE_NOOP("Packs", "Island Hopping"),
        QT_TRANSLATE_NOOP("Packs", "First Snow"),
        QT_TRANSLATE_NOOP("Packs", "Alas, Poor Yorick"),
        QT_TRANSLATE_NOOP("Packs", "Steam Engine"),
        QT_TRANSLATE_NOOP("Packs", "Crab Walk"),
        QT_TRANSLATE_NOOP("Packs", "The Elephant in the Room"),
        QT_TRANSLATE_NOOP("Packs", "Masquerade"),
        QT_TRANSLATE_NOOP("Packs", "Figure of Eight"),
        QT_TRANSLATE_NOOP("Packs", "Bats in the Belfry"),
    };
}

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long note runs over several lines.
QStringList rwbNotes() {
    return {
        QT_TRANSLATE_NOOP("Packs",
                          "Step on a red square and it turns blue. Leave no red, and you win."),
        QT_TRANSLATE_NOOP("Packs",
                          "You cannot step on blue, not even on your own trail. Go round."),
        QT_TRANSLATE_NOOP("Packs", "A red square with only one way in must come last. Take the "
                                   "corners on your way, or you will strand them."),
        QT_TRANSLATE_NOOP("Packs", "Nothing but blue round you? Flip! Red and blue swap everywhere "
                                   "but under you, so the wall becomes a path."),
        QT_TRANSLATE_NOOP("Packs", "Either colour will do. Here the blue squares are the easier "
                                   "sweep: flip first, and take those."),
        QT_TRANSLATE_NOOP("Packs",
                          "To fetch reds that you cannot reach: flip, walk along beside them, and "
                          "flip again. Your trail is now red. Pick them up on the way back."),
        QT_TRANSLATE_NOOP("Packs", "Join strays with a trail. Flip, step right and up, and flip "
                                   "again: all the red now lies in one line."),
        QT_TRANSLATE_NOOP("Packs", "The board is shaded like a chessboard. One trail can clear two "
                                   "strays if one is on light and one on dark, as these two are."),
        QT_TRANSLATE_NOOP("Packs", "White hides red or blue: step towards it to find out. Bumping "
                                   "into blue costs no move, and shows you its colour."),
        QT_TRANSLATE_NOOP("Packs", "Bumps are free, and flips are not. Try the white squares "
                                   "beside you first, and flip when you are hemmed in."),
        QT_TRANSLATE_NOOP("Packs", "A hidden board has two parts. First try every white square. "
                                   "Then tidy up the red that is left."),
        QT_TRANSLATE_NOOP("Packs", "Try every white square yourself. To tidy up, join the reds "
                                   "that lie alone by a trail between two flips."),
        QT_TRANSLATE_NOOP("Packs", "Keep what is left to do, red and white, in one piece. Once you "
                                   "see it all, clear the easier colour."),
    };
}

QStringList sweeperNotes() {
    return {
        QT_TRANSLATE_NOOP("Packs", "Some tiles hide mines. Dig all the others, and you win. A "
                                   "number tells how many mines it touches."),
        QT_TRANSLATE_NOOP(
            "Packs",
            "A number counts the mines on all eight tiles round it, so the corners count too."),
        QT_TRANSLATE_NOOP("Packs", "A flag is your own note that a tile is a mine. You do not need "
                                   "flags to win, but they help you count."),
        QT_TRANSLATE_NOOP("Packs",
                          "Two rules go a long way. A number with just enough covered tiles has a "
                          "mine under each. A number that has its mines has only safe tiles left."),
        QT_TRANSLATE_NOOP("Packs",
                          "Take two 1s in a row, from the edge. The outer 1's mine touches the "
                          "inner 1 too, so the tile that only the inner 1 touches is safe."),
        QT_TRANSLATE_NOOP("Packs", "A 1 and a 2 share two tiles, which hold one mine at most. So "
                                   "the 2's third tile is a mine, and the 1's third tile is safe."),
        QT_TRANSLATE_NOOP("Packs", "In a row that reads 1-2-1, a mine lies straight under each 1, "
                                   "and the tile straight under the 2 is safe."),
        QT_TRANSLATE_NOOP("Packs", "In a row that reads 1-2-2-1, a mine lies straight under each "
                                   "2, and the tiles straight under the 1s are safe."),
        QT_TRANSLATE_NOOP(
            "Packs", "A number puts its mines in the group of tiles that it touches. If two groups "
                     "that share no tile fill a third number, its other tiles are safe."),
        QT_TRANSLATE_NOOP("Packs", "Stuck? Suppose that a tile is a mine, and follow the numbers. "
                                   "If one of them cannot be met, that tile is safe."),
        QT_TRANSLATE_NOOP("Packs", "When the numbers run out, count. Flag the mines that you know, "
                                   "and see how many are left for the other tiles."),
    };
}

QStringList cluesNotes() {
    return {
        QT_TRANSLATE_NOOP(
            "Packs", "The open numbers are clues, and logic alone leads on from them. Look for a "
                     "number that touches only as many covered tiles as it needs mines."),
        QT_TRANSLATE_NOOP("Packs", "A hole is no part of the board and hides no mine, so a number "
                                   "beside one has fewer tiles to count."),
        QT_TRANSLATE_NOOP(
            "Packs",
            "From here on, one number is not always enough. Compare two that share tiles."),
        QT_TRANSLATE_NOOP(
            "Packs", "From here on, two numbers are not always enough. Put the groups of several "
                     "together, or suppose that a tile is a mine and see what follows."),
        QT_TRANSLATE_NOOP("Packs", "From here on, you also need the count. When the numbers say no "
                                   "more, ask how many mines are left."),
    };
}

// NOLINTEND(bugprone-suspicious-missing-comma)

} // namespace

QStringList markedPackTitles() {
    return rwbTitles() + sweeperTitles() + cluesTitles();
}

QStringList markedLessonNotes() {
    return rwbNotes() + sweeperNotes() + cluesNotes();
}

} // namespace flagday::ui

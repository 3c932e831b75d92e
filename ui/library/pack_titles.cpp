#include "ui/library/pack_titles.h"

namespace flagday::ui {

QStringList markedPackTitles() {
    return {
        // Red, White and Blue
        QT_TRANSLATE_NOOP("Packs", "Flying Colours"),
        QT_TRANSLATE_NOOP("Packs", "First Steps"),
        QT_TRANSLATE_NOOP("Packs", "The Long Way Round"),
        QT_TRANSLATE_NOOP("Packs", "Mind the Bump"),
        QT_TRANSLATE_NOOP("Packs", "Flip Side"),
        QT_TRANSLATE_NOOP("Packs", "Second Thoughts"),
        QT_TRANSLATE_NOOP("Packs", "One Odd, One Even"),
        QT_TRANSLATE_NOOP("Packs", "Four Corners"),
        QT_TRANSLATE_NOOP("Packs", "Pinwheel"),
        QT_TRANSLATE_NOOP("Packs", "Lights Out"),
        QT_TRANSLATE_NOOP("Packs", "Nordic Cross"),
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
        // Sweeper
        QT_TRANSLATE_NOOP("Packs", "Clean Sweep"),
        QT_TRANSLATE_NOOP("Packs", "One Is Enough"),
        QT_TRANSLATE_NOOP("Packs", "One, One"),
        QT_TRANSLATE_NOOP("Packs", "One, Two"),
        QT_TRANSLATE_NOOP("Packs", "One, Two, One"),
        QT_TRANSLATE_NOOP("Packs", "One, Two, Two, One"),
        QT_TRANSLATE_NOOP("Packs", "Count What Is Left"),
        QT_TRANSLATE_NOOP("Packs", "What If?"),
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

} // namespace flagday::ui

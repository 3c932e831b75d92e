#include "ui/wording/games.h"

#include <QCoreApplication>

namespace flagday::wording {

namespace {

class RwbWords final : public GameWords {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::RwbWords)

public:
    QString name() const override { return "Red, White and Blue"; }
    QString tagline() const override { return tr("Walk every red square blue."); }

    QString credit() const override {
        return tr("By Heidi Brumbaugh, in Antic magazine, July 1987.");
    }

    QString levelName(Size size, int /*mines*/) const override { return sizeName(size); }

    QString variantName(catalog::Variant variant) const override {
        switch (variant.deal) {
        case Deal::Random: return tr("As in 1987");
        case Deal::Open: return tr("All colours shown");
        default: return tr("Always winnable");
        }
    }

    QString variantNote(catalog::Variant variant) const override {
        switch (variant.deal) {
        case Deal::Random: return tr("Warning: it may be impossible. Flips skip white squares.");
        case Deal::Open: return tr("Every colour is shown. Find the shortest win.");
        default: return tr("Every board can be won.");
        }
    }

    std::vector<RuleLine> rules() const override {
        return {
            {Tile::White, Pointer::None,
             tr("Every square is red or blue, but stays white until you try it."), "@RB/BRR/RRB",
             "try 1,0; try 2,0; try 1,1; try 2,1"},
            {Tile::Red, Pointer::None,
             tr("Step on a red square and it turns blue. Leave no red, and you win."),
             "flagday 1\nshown: all\n\n@RR/BBR/BRR", "try 1,0; try 2,0; try 2,1; try 2,2; try 1,2"},
            {Tile::Blue, Pointer::None,
             tr("You cannot step on blue. Bumping into it costs no move."),
             "flagday 1\nshown: all\n\n@BR/RBR/RRR", "try 1,0; try 0,1; try 1,1; try 0,2; try 1,2"},
            {Tile::Blue, Pointer::Player,
             tr("Hemmed in? Flip: red and blue swap everywhere but under you."),
             "flagday 1\nshown: all\n\n@BR/BBR/RRR", "flip; try 1,0; try 1,1; try 0,1"},
        };
    }

    QStringList mouseHints(MouseHabits /*habits*/) const override {
        return {tr("Click a square: step"), tr("Right-click: flip")};
    }

    QStringList keyboardHints(const KeyNames& keys) const override {
        return {tr("%1: step").arg(keys.directions),
                tr("%1 or %2: flip").arg(keys.hold, keys.mark)};
    }

    QStringList stickHints() const override {
        return {tr("Stick: step"), tr("Button: flip"), tr("Hold and push up: give up"),
                tr("Hold the button: menu")};
    }

    QString atariControls() const override {
        return tr("Push to try a square, and fire to flip. To give up, hold fire and push up.");
    }

    QString counterName() const override { return tr("Moves"); }

    QString winHeadline() const override { return tr("All blue. You won!"); }

    QString inkName(edit::Ink ink) const override {
        return ink == edit::Ink::Filled ? tr("Red") : tr("Blue");
    }

    QString sizeLimits() const override {
        return tr("The size of a Red, White and Blue board must be from %1x%1 to %2x%2.");
    }
};

} // namespace

const GameWords& rwbWords() {
    static const RwbWords words;
    return words;
}

} // namespace flagday::wording

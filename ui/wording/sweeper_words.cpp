#include "ui/wording/games.h"
#include "ui/wording/verdicts.h"

#include <QCoreApplication>

#include <map>

namespace flagday::wording {

namespace {

class SweeperWords final : public GameWords {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::SweeperWords)

public:
    QString name() const override { return "Sweeper"; }
    QString tagline() const override { return tr("Clean the floor and miss the mines."); }

    QString credit() const override {
        return tr("By Víctor Parada, for the BASIC 10-liner contest of 2023.");
    }

    QString levelName(Size size, int mines) const override {
        const QString shape = tr("%1, %n mine(s)", nullptr, mines).arg(sizeName(size));
        for (const catalog::Level& level : catalog::infoOf(GameId::Sweeper).levels) {
            if (level.size == size && level.mines == mines) {
                return QString("%1 (%2)").arg(titleOfLevel(level.id), shape);
            }
        }
        return shape;
    }

    QString variantName(catalog::Variant variant) const override {
        if (variant.rules == RuleSet::Atari) {
            return tr("Atari rules");
        }
        if (const auto grade = catalog::gradeOfDeal(variant.deal)) {
            return tr("No guessing, grade %1").arg(nameOf(*grade));
        }
        return variant.deal == Deal::Fair ? tr("Modern, no guessing") : tr("Modern, random");
    }

    QString variantNote(catalog::Variant variant) const override {
        if (variant.rules == RuleSet::Atari) {
            return tr("No safe first dig and no chords, and flags do not protect.");
        }
        if (const auto grade = catalog::gradeOfDeal(variant.deal)) {
            return describe(*grade);
        }
        return variant.deal == Deal::Fair ? tr("Logic alone clears every board.")
                                          : tr("A safe start, but you may have to guess.");
    }

    std::vector<RuleLine> rules() const override {
        return {
            {Tile::Covered, Pointer::Broom, tr("Dig every tile that hides no mine, and you win."),
             "*.../..../...*", "dig 1,1; dig 3,0; dig 0,2"},
            {Tile::Open2, Pointer::None,
             tr("A number tells how many of the eight tiles round it hide mines."),
             "*.*./..../....", "dig 1,1; flag 0,0; flag 2,0"},
            {Tile::Flag, Pointer::None,
             tr("Flag the mines you are sure of. Under Modern rules, choosing a number that has "
                "all its flags digs the rest round it."),
             "*..*/..../...*", "dig 1,1; flag 0,0; chord 1,1"},
            {Tile::Exploded, Pointer::None,
             tr("Dig a mine, and a race is lost. In a puzzle it is only a slip, which costs "
                "stars."),
             "*.../..../...*", "dig 1,1; dig 0,0"},
        };
    }

    QStringList mouseHints(MouseHabits habits) const override {
        const QString main = habits.swapped ? tr("Right-click") : tr("Click");
        const QString other = habits.swapped ? tr("Click") : tr("Right-click");
        return {(habits.flagging ? tr("%1: flag") : tr("%1: dig")).arg(main),
                habits.flagging         ? QString()
                : habits.longPressFlags ? tr("%1 or long press: flag").arg(other)
                                        : tr("%1: flag").arg(other),
                habits.numberChords ? tr("%1 on a number: dig round it").arg(main) : QString()};
    }

    QStringList keyboardHints(const KeyNames& keys) const override {
        return {tr("%1: move").arg(keys.directions),
                (keys.flagging ? tr("%1: flag") : tr("%1: dig")).arg(keys.use),
                tr("%1: flag").arg(keys.mark)};
    }

    QStringList stickHints() const override {
        return {tr("Stick: move"), tr("Button: dig"), tr("Hold and push: pick broom or flag"),
                tr("Hold the button: menu")};
    }

    QString atariControls() const override {
        return tr("Push to move, and fire to dig. For a flag, hold fire, push until the flag "
                  "shows, and let go.");
    }

    QString counterName() const override { return tr("To clean"); }

    QString winHeadline() const override { return tr("All clean. You won!"); }

    QString inkName(edit::Ink ink) const override {
        return ink == edit::Ink::Filled ? tr("Mine") : tr("Safe");
    }

    QString sizeLimits() const override {
        return tr("The size of a Sweeper board must be from %1x%1 to %2x%2.");
    }

private:
    static QString titleOfLevel(std::string_view id) {
        const std::map<std::string_view, QString> titles{{"easy", tr("EASY")},
                                                         {"cool", tr("COOL")},
                                                         {"hard", tr("HARD")},
                                                         {"beginner", tr("Beginner")},
                                                         {"intermediate", tr("Intermediate")},
                                                         {"expert", tr("Expert")}};
        return titles.at(id);
    }
};

} // namespace

const GameWords& sweeperWords() {
    static const SweeperWords words;
    return words;
}

} // namespace flagday::wording

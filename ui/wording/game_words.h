#pragma once

#include "core/catalog/games.h"
#include "core/edit/tools.h"

#include <QStringList>

namespace flagday::wording {

/// One rule, with the tile that stands for it and an example.
struct RuleLine {
    Tile tile;
    Pointer pointer;
    QString text;
    /// Board text, and moves as a replay writes them, with `;` between them.
    const char* board;
    const char* moves;
};

/// The keys as they are bound now.
struct KeyNames {
    QString directions;
    QString use;
    QString mark;
    QString hold;
    bool flagging = false;
};

struct MouseHabits {
    bool swapped = false;
    bool longPressFlags = false;
    bool numberChords = false;
    bool flagging = false;
};

/// Everything that the programs say differently for each game.
class GameWords {
public:
    virtual ~GameWords() = default;

    virtual QString name() const = 0;
    virtual QString tagline() const = 0;
    virtual QString credit() const = 0;
    /// "Expert (30×16, 99 mines)", or the same without a name where no level matches.
    virtual QString levelName(Size size, int mines) const = 0;
    virtual QString variantName(catalog::Variant variant) const = 0;
    virtual QString variantNote(catalog::Variant variant) const = 0;

    virtual std::vector<RuleLine> rules() const = 0;
    virtual QStringList mouseHints(MouseHabits habits) const = 0;
    virtual QStringList keyboardHints(const KeyNames& keys) const = 0;
    virtual QStringList stickHints() const = 0;
    /// How the exported program is played.
    virtual QString atariControls() const = 0;

    /// What Header::counter counts.
    virtual QString counterName() const = 0;
    virtual QString winHeadline() const = 0;

    virtual QString inkName(edit::Ink ink) const = 0;
    /// The text has %1 for the shortest side and %2 for the longest.
    virtual QString sizeLimits() const = 0;
};

const GameWords& wordsOf(GameId game);

// Each is in the file of its name.
const GameWords& rwbWords();
const GameWords& sweeperWords();

} // namespace flagday::wording

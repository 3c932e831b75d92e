#pragma once

#include "core/input/action.h"
#include "core/play/move.h"
#include "core/play/picture.h"

namespace flagday {

/// The cursor, the buttons and the input settings of a game in play. They are no part of the
/// record.
struct InputState {
    enum class ButtonState : std::uint8_t { Loose, Aiming, AimingAround, Holding };

    Cell cursor;
    ButtonState button = ButtonState::Loose;
    /// Pushes of the stick since its button went down.
    int pushes = 0;
    /// Choosing a covered tile marks it.
    bool flagging = false;
    /// Choosing a covered tile pencils it.
    bool pencilling = false;

    // The player's preferences.
    /// Marking a flag leaves a "?" before the plain tile.
    bool questionMarks = false;
    bool numberChords = true;
    /// Choosing a number flags the tiles round it, if they must all be mines.
    bool numberFlags = false;
};

/// Moves that are made for the player, which makes the game assisted.
struct Shortcut {
    std::vector<Move> moves;

    friend bool operator==(const Shortcut&, const Shortcut&) = default;
};

/// What an action comes to in a game: a move, a command, or only something to be heard.
using Intent = std::variant<Event, Move, Shortcut, Command>;

/// The figures that a finished round is judged by, besides its time.
struct RoundStats {
    int moves = 0;
    int bumps = 0;
    /// Sweeper's 3BV: the fewest digs that clear the board.
    int bbbv = 0;
};

/// A board in play: all that a round, and through it the UI, knows of a game. A replay may hold
/// millions of moves, so a move, its taking back and the outcome cost only the cells they change.
class Game {
public:
    explicit Game(RuleSet rules) : rules_(rules) {}
    virtual ~Game() = default;

    RuleSet rules() const { return rules_; }
    /// Whether a move that was taken back can still show, as a slip does.
    virtual bool undoLeavesTraces() const { return false; }
    /// Whether taking every move back would change anything.
    virtual bool hasMoved() const = 0;
    /// Whether a move, if it were made now, would be no turn of its own: a bump or a slip. Undo and
    /// Redo take those along with the move before them.
    virtual bool isMinor(Move move) const = 0;

    virtual void restart() = 0;
    /// Event::None means that the move changed nothing, and it is then not recorded.
    virtual Event play(Move move) = 0;
    /// Ends the game as lost and shows the board.
    virtual void giveUp() = 0;
    /// Reverses the last move or giving up, and returns how many cells that took.
    virtual int takeBack() = 0;

    virtual Outcome outcome() const = 0;
    /// Whether play has reached the point at which these rules start the clock.
    virtual bool underWay() const = 0;
    virtual RoundStats stats() const = 0;

    virtual Cell firstCursor() const = 0;
    virtual Intent interpret(const Action& action, InputState& inputState) const = 0;
    virtual Picture picture(const InputState& inputState) const = 0;
    /// The tile that stands for every cell while the game is paused.
    virtual Tile coverTile() const = 0;

private:
    RuleSet rules_;
};

} // namespace flagday

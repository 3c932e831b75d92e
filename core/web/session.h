#pragma once

#include "core/input/mouse_gesture.h"
#include "core/play/round.h"
#include "core/web/cell_looks.h"
#include "core/web/json.h"
#include "core/web/saved_game.h"
#include "core/web/translations.h"

namespace flagday::web {

/// A round on the page. It remembers what the page was last shown, and tells it only what is new.
class Session {
public:
    Session(Round round, RoundSettings settings);

    /// Carries out a request for a move or a tool. False if the verb is none of those.
    bool take(std::string_view verb, Request& request, Millis now);
    void handle(const Action& action, Millis now);
    void setPaused(bool paused, Millis now);
    void countScanStep();

    /// Choosing a tile puts a flag or a pencil mark on it.
    bool isMarking() const { return input_.flagging || input_.pencilling; }
    Picture picture(Millis now) const;
    SavedGame saved(Millis now) const { return {settings_, round_.history(now)}; }
    /// The `View` of app/web/page/types.d.ts.
    Json takeView(const Translations& words, Millis now);

private:
    void play(Move move, Millis now);
    void takeMouse(Request& request, Millis now);

    Round round_;
    RoundSettings settings_;
    InputState input_;
    MouseGesture mouse_;
    /// Until the player points at a cell, the cursor is nowhere that they chose.
    bool hasPointed_ = false;
    Grid<CellLook> shown_;
    // Since the last view.
    Event event_ = Event::None;
    std::optional<Move> move_;
};

} // namespace flagday::web

#pragma once

#include "core/screen/screen.h"
#include "core/web/session.h"
#include "core/web/solving.h"
#include "core/web/switch_scan.h"

#include <memory>

namespace flagday::web {

/// All that a web page asks of the game. A request is a line of words, and its answer is JSON, or
/// `null` if it cannot be met. NOW is in milliseconds, BOARD is a `lineOf`, and GAME is the words
/// of a SavedGame.
///
///     phrases TEXT                 takes the translations
///     begin BOARD PUZZLE REPEAT    the board's size
///     resume BOARD GAME            the same
///     save NOW                     the GAME
///     replay CODE GAME             the text of a replay
///     describe NOW                 what is round the cursor
///     television NOW               where in memory the picture is, as RGBA
///     hint BOARD GAME, par BOARD, ending BOARD GAME
///     at NOW ...                   the view and the scan, after one of these:
///         look, away FLAG, step DIRECTION, use [X Y], mark [X Y], undo, redo, rub-out, hinted,
///         tool dig|flag|pencil, mouse press|move|release BUTTON X Y,
///         scan STEP-TIME, offer NEW-PAGE WITH-BOARD CONTROLS, switch press|release|advance|rest
class Engine {
public:
    std::string answer(std::string_view request);

    /// The picture that `television` last drew.
    std::span<const std::uint32_t> pixels() const { return pixels_; }

private:
    Json answerOf(Request& request);
    Json open(const catalog::Board& board, const SavedGame& game);
    Json television(Millis now);
    Json act(Request& request, Millis now);
    void takeScanRequest(std::string_view verb, Request& request, Millis now);
    /// Returns the button that was chosen, if one was.
    std::optional<int> followScan(Millis now);
    void offerStops(std::optional<Offer> how, Millis now);
    Json stateOfScan(std::optional<int> pressed, Millis now) const;

    Translations words_;
    std::optional<Session> session_;
    Solving solving_;
    bool away_ = true;

    std::optional<SwitchScan> scan_;
    bool scansBoard_ = false;
    /// The picture and the tool that the board's stops were made from.
    std::optional<std::pair<Picture, bool>> offered_;

    std::unique_ptr<screen::Screen> screen_;
    std::vector<std::uint32_t> pixels_;
};

} // namespace flagday::web

#include "core/web/session.h"

#include "core/catalog/words/cell_words.h"
#include "core/web/page_words.h"

namespace flagday::web {
namespace {

const char* statusWordOf(Status status) {
    switch (status) {
    case Status::Playing:
    case Status::Hopeless: break;
    case Status::Paused: return "paused";
    case Status::Won: return "won";
    case Status::Lost: return "lost";
    }
    return "playing";
}

/// In the window a screen reader asks for these of the cell that gets the focus.
Sentences reportOf(const Picture& picture, Event event) {
    return event == Event::CursorMoved || event == Event::Stepped
               ? catalog::surroundings(picture, picture.cursor)
               : catalog::eventReport(picture, event);
}

} // namespace

Session::Session(Round round, RoundSettings settings)
    : round_(std::move(round)), settings_(settings), input_{round_.game().firstCursor()} {}

bool Session::take(std::string_view verb, Request& request, Millis now) {
    constexpr std::array<std::string_view, 4> directions{"up", "down", "left", "right"};
    if (verb == "step") {
        handle(Step{request.choice<Direction>(directions)}, now);
    } else if (verb == "use" || verb == "mark") {
        handle(Act{verb == "use" ? Verb::Use : Verb::Mark, request.cell()}, now);
    } else if (verb == "mouse") {
        takeMouse(request, now);
    } else if (verb == "undo" || verb == "redo" || verb == "rub-out") {
        play({verb == "undo"   ? MoveKind::Undo
              : verb == "redo" ? MoveKind::Redo
                               : MoveKind::RubOut},
             now);
    } else if (verb == "tool") {
        const std::string_view tool = request.word();
        input_.flagging = tool == "flag";
        input_.pencilling = tool == "pencil";
    } else if (verb == "hinted") {
        // That a puzzle begins at its marked start is a rule, and no help.
        if (settings_.rules != RuleSet::Puzzle || picture(now).tiles.count(Tile::Start) == 0) {
            round_.countHint();
        }
    } else {
        return false;
    }
    return true;
}

void Session::takeMouse(Request& request, Millis now) {
    constexpr std::array<std::string_view, 3> buttons{"left", "right", "middle"};
    const std::string_view what = request.word();
    const auto button = request.choice<MouseButton>(buttons);
    const auto cell = request.cell();
    handle(what == "press"     ? mouse_.press(button, cell)
           : what == "release" ? mouse_.release(button, cell)
                               : mouse_.move(cell),
           now);
    hasPointed_ = cell.has_value();
}

void Session::handle(const Action& action, Millis now) {
    if (round_.paused()) {
        return;
    }
    hasPointed_ = true;
    const Intent intent = round_.game().interpret(action, input_);
    if (const auto* move = std::get_if<Move>(&intent)) {
        play(*move, now);
    } else if (const auto* event = std::get_if<Event>(&intent)) {
        event_ = *event;
    }
}

void Session::play(Move move, Millis now) {
    // A win is in the results, and stays one.
    event_ = round_.outcome() == Outcome::Won ? Event::None : round_.playTurn(move, now);
    move_ = event_ == Event::None ? std::nullopt : std::optional(move);
}

void Session::setPaused(bool paused, Millis now) {
    if (paused != round_.paused()) {
        round_.setPaused(paused, now);
    }
}

void Session::countScanStep() {
    round_.countScanStep();
    settings_.access = round_.ticking() ? Access::Switch : settings_.access;
}

Picture Session::picture(Millis now) const {
    Picture picture = round_.picture(input_, now);
    picture.stillNeeded = hasPointed_ ? picture.stillNeeded : std::nullopt;
    return picture;
}

Json Session::takeView(const Translations& words, Millis now) {
    const Picture seen = picture(now);
    const Size size = seen.tiles.size();
    const Grid<CellLook> before = std::exchange(shown_, looksOf(seen));
    std::vector<Json> cells;
    for (const Cell cell : seen.tiles.cells()) {
        if (!before.contains(cell) || before[cell] != shown_[cell]) {
            cells.emplace_back(std::vector<Json>{size.indexOf(cell), classesOf(shown_[cell]),
                                                 words.say(catalog::cellName(seen, cell))});
        }
    }
    std::vector<std::string> counters;
    for (const Phrase& counter : countersOf(seen)) {
        counters.push_back(words.say(counter));
    }
    const Event event = std::exchange(event_, Event::None);
    const std::optional<Move> move = std::exchange(move_, std::nullopt);
    const bool pencilled =
        move && (isPencil(move->kind) || (input_.pencilling && move->kind == MoveKind::Unmark));
    return Json::object(
        {{"cells", cells},
         {"cursor", seen.header.status == Status::Paused ? Json() : Json(seen.cursor)},
         {"needs", seen.stillNeeded},
         {"status", statusWordOf(seen.header.status)},
         {"counters", counters},
         {"seconds", seen.header.seconds},
         {"canUndo", round_.canUndo()},
         {"hasPencilMarks",
          seen.notes.count(TileNote::MaybeMine) + seen.notes.count(TileNote::MaybeSafe) > 0},
         {"moved", move && !pencilled},
         {"target", move && isGameMove(move->kind)
                        ? Json(hasCell(move->kind) ? move->cell : seen.cursor)
                        : Json()},
         {"pencilled", pencilled},
         {"report", words.say(reportOf(seen, event))},
         {"remark", move ? words.say(remarkOn(seen, event)) : std::string()}});
}

} // namespace flagday::web

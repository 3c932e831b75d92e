#include "ui/play/match.h"

#include "ui/play/commands.h"

namespace flagday::ui {
namespace {

Access accessOf(Device device) {
    return device == Device::Switch  ? Access::Switch
           : device == Device::Dwell ? Access::Dwell
                                     : Access::Direct;
}

bool isFlagged(const Picture& picture, Cell cell) {
    return picture.tiles.contains(cell) && picture.tiles[cell] == Tile::Flag;
}

} // namespace

std::unique_ptr<Match> Match::restore(Context& context, const storage::RoundId& id,
                                      catalog::Record record, storage::Meetings before) {
    auto round =
        Round::restore(catalog::startGame(record.puzzle.board, record.terms.rules), record.history);
    if (!round) {
        return nullptr;
    }
    return std::unique_ptr<Match>(
        new Match(context, id, std::move(record), *std::move(round), before));
}

Match::Match(Context& context, const storage::RoundId& id, catalog::Record record, Round round,
             storage::Meetings before)
    : context_(context), id_(id), record_(std::move(record)), round_(std::move(round)),
      circumstances_{before}, hand_{round_.game().firstCursor()},
      nextSecond_(context.time, [this] { saveClock(); }) {
    record_.history = {};
    // A trace that began halfway would miscount the clicks.
    const bool whole = round_.moves().empty() || !record_.trace.empty();
    tracer_ = {std::exchange(record_.trace, {}), whole && catalog::infoOf(game()).hasFlags};
    applyRuling();
    connect(&context.events, &PageEvents::layoutShown, this, &Match::noteLayoutShown);
    for (const TimedMove& timed : round_.moves()) {
        if (timed.move.kind < MoveKind::Undo) {
            hand_.cursor = timed.move.cell;
        }
    }
}

std::optional<Command> Match::handle(const Action& action) {
    const Access access = accessOf(context_.stage.device());
    if (access == Access::Switch && std::holds_alternative<PointAt>(action)) {
        return std::nullopt;
    }
    if (access != terms().access) {
        // Even moving the cursor would shorten the scan.
        record_.terms.access = Access::Direct;
    }
    const Preferences& preferences = context_.preferences;
    hand_.questionMarks = preferences.get(setting::questionMarks);
    hand_.numberChords =
        context_.stage.device() != Device::Mouse || preferences.get(setting::numberChords);
    hand_.numberFlags = preferences.get(setting::numberFlags);
    const Intent intent = round_.game().interpret(action, hand_);
    if (const auto* move = std::get_if<Move>(&intent)) {
        play(*move);
        return std::nullopt;
    }
    if (const auto* shortcut = std::get_if<Shortcut>(&intent)) {
        round_.markAssisted();
        std::ranges::for_each(shortcut->moves, [this](Move move) { play(move); });
        return std::nullopt;
    }
    // Only the mouse has a place at which its buttons go down and up.
    if (const auto* act = std::get_if<Act>(&action);
        act != nullptr && (act->verb == Verb::Use || context_.stage.device() == Device::Mouse)) {
        trace(inputOf(act->verb), hand_.cursor);
    }
    emit changed();
    if (const auto* command = std::get_if<Command>(&intent)) {
        return *command;
    }
    if (const Event event = std::get<Event>(intent); event != Event::None) {
        emit context_.events.happened(game(), event);
    }
    return std::nullopt;
}

void Match::play(Move move) {
    if (dealing_.running()) {
        return;
    }
    if (record_.dealPending && move.kind == MoveKind::Dig && !isFlagged(picture(), move.cell)) {
        dealAround(move);
        return;
    }
    // Steps rank a game fairly only if one device made every move.
    const Access access = accessOf(context_.stage.device());
    const bool alone = round_.moves().empty() || terms().access == access;
    const Event event = round_.play(move, context_.time.now());
    if (move.kind < MoveKind::Undo && event == Event::None) {
        trace(inputOf(move, false), move.cell);
    } else if (move.kind < MoveKind::Undo) {
        tracer_.note(Input::Click, move.cell, round_.moves().back().at);
    }
    if (event == Event::None) {
        emit changed();
        return;
    }
    record_.terms.access = alone ? access : Access::Direct;
    if (round_.outcome() == Outcome::Open) {
        save();
    }
    showClock();
    emit context_.events.happened(game(), event);
    emit moved(move, event);
    if (round_.outcome() != Outcome::Open) {
        emit ended(finish());
    }
}

void Match::notePointer(FinePlace place) {
    if (!round_.paused() && round_.outcome() == Outcome::Open) {
        tracer_.point(place, round_.elapsed(context_.time.now()));
    }
}

void Match::trace(Input input, Cell cell) {
    if (!round_.paused() && round_.outcome() == Outcome::Open) {
        tracer_.note(input, cell, round_.elapsed(context_.time.now()));
    }
}

void Match::moveCursor(Cell cell) {
    hand_.cursor = cell;
    emit changed();
}

void Match::setPaused(bool paused) {
    if (paused != round_.paused()) {
        round_.setPaused(paused, context_.time.now());
        hand_.grip = Hand::Grip::Loose;
        dealing_.cancel();
        saveClock();
        if (paused && round_.outcome() == Outcome::Open && !tracer_.trace().empty()) {
            context_.store.rounds.saveTrace(id_, tracer_.trace(), round_.moves().size());
        }
    }
}

void Match::noteAdvice() {
    circumstances_.advised = true;
    round_.markHinted();
    applyRuling();
    // Now, because the round may be left, and ended by a later match that never saw the hint.
    if (ruling_.leaves.testFlag(storage::Meeting::Advised)) {
        context_.store.layouts.remember(puzzle().board, ruling_.leaves);
    }
    if (round_.outcome() == Outcome::Open) {
        save();
    }
    emit changed();
}

void Match::abandon() {
    if (atStake()) {
        finish();
    } else if (meetings()) {
        context_.store.layouts.remember(puzzle().board, meetings());
    }
    context_.store.rounds.discard(id_);
}

storage::Meetings Match::meetings() const {
    const bool explored = !dealPending() && (!round_.moves().empty() || round_.assisted());
    return circumstances_.before | (explored ? ruling_.leaves : storage::Meetings());
}

bool Match::atStake() const {
    return round_.outcome() == Outcome::Open && !round_.moves().empty() &&
           round_.game().underWay() && recorded();
}

bool Match::farAlong() const {
    const std::size_t moves = round_.moves().size();
    return moves >= 15 ||
           (moves >= 3 && round_.elapsed(context_.time.now()) >= std::chrono::seconds(15));
}

catalog::Record Match::record() const {
    catalog::Record record = untracedRecord();
    record.trace = tracer_.trace();
    return record;
}

catalog::Record Match::untracedRecord() const {
    catalog::Record record = record_;
    record.history = round_.history(context_.time.now());
    return record;
}

catalog::DealRequest Match::request() const {
    const catalog::Board& board = record_.puzzle.board;
    return {game(), catalog::sizeOf(board), catalog::minesOf(board), terms().deal, terms().rules};
}

Picture Match::picture() const {
    return round_.picture(hand_, context_.time.now());
}

void Match::applyRuling() {
    ruling_ = storage::rulingOn(record(), circumstances_);
    record_.terms.repeat = ruling_.repeat;
    if (ruling_.assisted) {
        round_.markAssisted();
    }
}

void Match::noteLayoutShown(const catalog::Board& board) {
    if (round_.outcome() == Outcome::Open && board == puzzle().board) {
        circumstances_.helpedElsewhere = true;
        applyRuling();
        // With no move made, the store's note of the layout is enough.
        if (!round_.moves().empty()) {
            save();
        }
        emit changed();
    }
}

void Match::dealAround(Move firstDig) {
    dealing_.start(
        [request = request(), start = firstDig.cell,
         seed = context_.seeds.next()](const TaskControl& control) {
            Random random(seed);
            return catalog::deal(request, start, random, control);
        },
        [this, firstDig](const Result<catalog::Board, catalog::DealError>& dealt) {
            if (!dealt) {
                emit changed();
                emit dealFailed(dealt.error());
                return;
            }
            adopt(*dealt);
            play(firstDig);
        });
}

/// Flags placed before the first dig carry over to the real board.
void Match::adopt(catalog::Board board) {
    const Millis now = context_.time.now();
    round_ = *Round::restore(catalog::startGame(board, terms().rules), round_.history(now));
    round_.setPaused(false, now);
    record_.puzzle.board = std::move(board);
    record_.dealPending = false;
}

void Match::save() {
    context_.store.rounds.save(id_, untracedRecord());
}

void Match::saveClock() {
    if (!round_.moves().empty() && round_.outcome() == Outcome::Open) {
        context_.store.rounds.saveClock(id_, round_.elapsed(context_.time.now()),
                                        round_.scanSteps());
    }
    showClock();
}

/// Also comes back when the clock next turns a second.
void Match::showClock() {
    constexpr Millis second{1000};
    if (round_.ticking()) {
        nextSecond_.setIn(second - round_.elapsed(context_.time.now()) % second);
    } else {
        nextSecond_.cancel();
    }
    emit changed();
}

storage::Placing Match::finish() {
    return context_.store.results.finish(
        id_, record(), round_.outcome(), round_.game().tally(),
        context_.preferences.value(setting::playerName).toString());
}

} // namespace flagday::ui

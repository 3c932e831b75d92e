#include "ui/play/live/game_session.h"

#include "core/storage/scores/rewards.h"
#include "core/storage/scores/rounds.h"
#include "core/storage/scores/seen_boards.h"
#include "ui/games/game_view.h"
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

std::unique_ptr<GameSession> GameSession::restore(Context& context, const storage::RoundId& id,
                                                  catalog::Record record,
                                                  storage::Exposures before) {
    auto round = Round::restore(catalog::startGame(record.puzzle.board, record.settings.rules),
                                record.history);
    if (!round) {
        return nullptr;
    }
    return std::unique_ptr<GameSession>(
        new GameSession(context, id, std::move(record), *std::move(round), before));
}

GameSession::GameSession(Context& context, const storage::RoundId& id, catalog::Record record,
                         Round round, storage::Exposures before)
    : context_(context), id_(id), record_(std::move(record)), round_(std::move(round)),
      assistFacts_{before}, inputState_{round_.game().firstCursor()},
      nextSecond_(context.time, [this] { saveClock(); }) {
    record_.history = {};
    // A trace that began halfway would miscount the clicks.
    const bool whole = round_.moves().empty() || !record_.trace.empty();
    tracer_ = {std::exchange(record_.trace, {}), whole && viewOf(game()).countsClicks()};
    applyRuling();
    connect(&context.events, &PageEvents::layoutShown, this, &GameSession::noteLayoutShown);
    for (const TimedMove& timed : round_.moves()) {
        if (hasCell(timed.move.kind)) {
            inputState_.cursor = timed.move.cell;
        }
    }
}

std::optional<Command> GameSession::handle(const Action& action) {
    const Access access = accessOf(context_.stage.device());
    if (access == Access::Switch && std::holds_alternative<PointAt>(action)) {
        return std::nullopt;
    }
    // Even moving the cursor by another device would shorten the scan.
    record_.settings.access = storage::accessAfter(settings().access, access, false);
    const Preferences& preferences = context_.preferences;
    inputState_.questionMarks = preferences.get(setting::questionMarks);
    inputState_.numberChords =
        context_.stage.device() != Device::Mouse || preferences.get(setting::numberChords);
    inputState_.numberFlags = preferences.get(setting::numberFlags);
    const Intent intent = round_.game().interpret(action, inputState_);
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
        trace(inputOf(act->verb), inputState_.cursor);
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

void GameSession::play(Move move) {
    if (dealing_.running()) {
        return;
    }
    if (record_.dealPending && move.kind == MoveKind::Dig && !isFlagged(picture(), move.cell)) {
        dealAround(move);
        return;
    }
    const Access access = storage::accessAfter(settings().access, accessOf(context_.stage.device()),
                                               round_.moves().empty());
    const Event event = round_.playTurn(move, context_.time.now());
    if (isGameMove(move.kind) && event == Event::None) {
        trace(inputOf(move, false), move.cell);
    } else if (isGameMove(move.kind)) {
        tracer_.note(Input::Click, move.cell, round_.moves().back().at);
    }
    if (event == Event::None) {
        emit changed();
        return;
    }
    record_.settings.access = access;
    if (round_.outcome() == Outcome::Open) {
        save();
    }
    scheduleClockTick();
    emit context_.events.happened(game(), event);
    emit moved(move, event);
    if (round_.outcome() != Outcome::Open) {
        emit ended(finish());
    }
}

void GameSession::notePointer(FinePlace place) {
    if (!round_.paused() && round_.outcome() == Outcome::Open) {
        tracer_.point(place, round_.elapsed(context_.time.now()));
    }
}

void GameSession::trace(Input input, Cell cell) {
    if (!round_.paused() && round_.outcome() == Outcome::Open) {
        tracer_.note(input, cell, round_.elapsed(context_.time.now()));
    }
}

void GameSession::moveCursor(Cell cell) {
    inputState_.cursor = cell;
    emit changed();
}

void GameSession::setPaused(bool paused) {
    if (paused != round_.paused()) {
        round_.setPaused(paused, context_.time.now());
        inputState_.button = InputState::ButtonState::Loose;
        dealing_.cancel();
        saveClock();
        if (paused && round_.outcome() == Outcome::Open && !tracer_.trace().empty()) {
            context_.store.rounds.saveTrace(id_, tracer_.trace(), round_.moves().size());
        }
    }
}

void GameSession::noteAdvice() {
    assistFacts_.advised = true;
    round_.countHint();
    applyRuling();
    // Now, because the round may be left, and ended by a later session that never saw the hint.
    if (ruling_.newExposures.testFlag(storage::Exposure::Advised)) {
        context_.store.seenBoards.remember(puzzle().board, ruling_.newExposures);
    }
    if (round_.outcome() == Outcome::Open) {
        save();
    }
    emit changed();
}

void GameSession::abandon() {
    if (lossIfAbandoned()) {
        finish();
    } else if (exposures()) {
        context_.store.seenBoards.remember(puzzle().board, exposures());
    }
    context_.store.rounds.discard(id_);
}

storage::Exposures GameSession::exposures() const {
    const bool explored = !dealPending() && (!round_.moves().empty() || round_.assisted());
    return assistFacts_.before | (explored ? ruling_.newExposures : storage::Exposures());
}

bool GameSession::lossIfAbandoned() const {
    return round_.outcome() == Outcome::Open && !round_.moves().empty() &&
           round_.game().underWay() && recorded() && !isPuzzle();
}

bool GameSession::hasRealProgress() const {
    const std::size_t moves = round_.moves().size();
    return moves >= 15 ||
           (moves >= 3 && round_.elapsed(context_.time.now()) >= std::chrono::seconds(15));
}

catalog::Record GameSession::record() const {
    catalog::Record record = untracedRecord();
    record.trace = tracer_.trace();
    return record;
}

catalog::Record GameSession::untracedRecord() const {
    catalog::Record record = record_;
    record.history = round_.history(context_.time.now());
    return record;
}

catalog::DealRequest GameSession::request() const {
    const catalog::Board& board = record_.puzzle.board;
    return {game(), catalog::sizeOf(board), catalog::minesOf(board), settings().deal,
            settings().rules};
}

Picture GameSession::picture() const {
    return round_.picture(inputState_, context_.time.now());
}

void GameSession::applyRuling() {
    ruling_ = storage::rulingOn(record(), assistFacts_);
    record_.settings.repeat = ruling_.repeat;
    if (ruling_.assisted) {
        round_.markAssisted();
    }
}

void GameSession::noteLayoutShown(const catalog::Board& board) {
    if (round_.outcome() == Outcome::Open && board == puzzle().board) {
        assistFacts_.helpedElsewhere = true;
        applyRuling();
        // With no move made, the store's note of the layout is enough.
        if (!round_.moves().empty()) {
            save();
        }
        emit changed();
    }
}

void GameSession::dealAround(Move firstDig) {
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
void GameSession::adopt(catalog::Board board) {
    const Millis now = context_.time.now();
    round_ = *Round::restore(catalog::startGame(board, settings().rules), round_.history(now));
    round_.setPaused(false, now);
    record_.puzzle.board = std::move(board);
    record_.dealPending = false;
}

void GameSession::save() {
    context_.store.rounds.save(id_, untracedRecord());
}

void GameSession::saveClock() {
    if (!round_.moves().empty() && round_.outcome() == Outcome::Open) {
        context_.store.rounds.saveClock(id_, round_.elapsed(context_.time.now()),
                                        round_.scanSteps());
    }
    scheduleClockTick();
}

/// Shows the clock, and sets an alarm for when it next turns a second.
void GameSession::scheduleClockTick() {
    constexpr Millis second{1000};
    if (round_.ticking()) {
        nextSecond_.setIn(second - round_.elapsed(context_.time.now()) % second);
    } else {
        nextSecond_.cancel();
    }
    emit changed();
}

storage::ScoreRank GameSession::finish() {
    return context_.store.results.finish(
        id_, record(), round_.outcome(), round_.game().stats(),
        context_.preferences.value(setting::playerName).toString());
}

} // namespace flagday::ui

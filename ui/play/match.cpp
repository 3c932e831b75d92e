#include "ui/play/match.h"

#include "ui/play/commands.h"

namespace flagday::ui {
namespace {

bool isFlagged(const Picture& picture, Cell cell) {
    return picture.tiles.contains(cell) && picture.tiles[cell] == Tile::Flag;
}

} // namespace

std::unique_ptr<Match> Match::restore(Context& context, const storage::RoundId& id,
                                      catalog::Record record) {
    auto round =
        Round::restore(catalog::startGame(record.puzzle.board, record.terms.rules), record.history);
    if (!round) {
        return nullptr;
    }
    return std::unique_ptr<Match>(new Match(context, id, std::move(record), *std::move(round)));
}

Match::Match(Context& context, const storage::RoundId& id, catalog::Record record, Round round)
    : context_(context), id_(id), record_(std::move(record)), round_(std::move(round)),
      hand_{round_.game().firstCursor()}, nextSecond_(context.time, [this] { saveClock(); }) {
    record_.history = {};
    for (const TimedMove& timed : round_.moves()) {
        if (timed.move.kind < MoveKind::Undo) {
            hand_.cursor = timed.move.cell;
        }
    }
}

std::optional<Command> Match::handle(const Action& action) {
    if (context_.stage.device() != Device::Switch) {
        // Even moving the cursor would shorten the scan.
        record_.terms.oneSwitch = false;
    } else if (std::holds_alternative<PointAt>(action)) {
        return std::nullopt;
    }
    hand_.questionMarks = context_.preferences.get(setting::questionMarks);
    const Intent intent = round_.game().interpret(action, hand_);
    if (const auto* move = std::get_if<Move>(&intent)) {
        play(*move);
        return std::nullopt;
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
    // Scan steps rank a game fairly only if the switch made every move.
    const bool bySwitch = context_.stage.device() == Device::Switch &&
                          (round_.moves().empty() || record_.terms.oneSwitch);
    const Event event = round_.play(move, context_.time.now());
    if (event == Event::None) {
        emit changed();
        return;
    }
    record_.terms.oneSwitch = bySwitch;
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

void Match::setPaused(bool paused) {
    if (paused != round_.paused()) {
        if (!paused && wentOnElsewhere()) {
            round_.markAssisted();
        }
        round_.setPaused(paused, context_.time.now());
        hand_.grip = Hand::Grip::Loose;
        dealing_.cancel();
        saveClock();
    }
}

void Match::markAssisted() {
    round_.markAssisted();
    if (round_.outcome() == Outcome::Open) {
        save();
    }
    emit changed();
}

void Match::abandon() {
    if (atStake()) {
        finish();
    } else if (explored() && terms().origin != Origin::TestPlay) {
        const bool designed = terms().origin == Origin::Designed;
        context_.store.layouts.remember(record_.puzzle.board, designed ? storage::Meeting::Played
                                                                       : storage::Meeting::Dealt);
    }
    context_.store.rounds.discard(id_);
}

bool Match::explored() const {
    return !dealPending() && (!round_.moves().empty() || round_.assisted());
}

bool Match::atStake() const {
    return round_.outcome() == Outcome::Open && !round_.moves().empty() &&
           round_.game().underWay() && terms().origin != Origin::TestPlay;
}

catalog::Record Match::record() const {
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

void Match::dealAround(Move firstDig) {
    dealing_.start(
        [request = request(), start = firstDig.cell](const TaskControl& control) {
            Random random(freshSeed());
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

/// Time spent on this round in another copy of the app would be time off this clock.
bool Match::wentOnElsewhere() const {
    const auto stored = context_.store.rounds.load(id_);
    return stored && stored->history.elapsed > round_.elapsed(context_.time.now());
}

void Match::save() {
    context_.store.rounds.save(id_, record());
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

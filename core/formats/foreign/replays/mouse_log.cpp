#include "core/formats/foreign/replays/mouse_log.h"

#include "core/formats/foreign/mbf.h"
#include "core/formats/foreign/replays.h"
#include "core/input/mouse_gesture.h"
#include <cmath>

namespace flagday::formats {
namespace {

/// Works a game with a log's mouse, as the window does with a real one.
class LogPlayer {
public:
    LogPlayer(const MouseLog& log, InputState habits)
        : log_(log), size_(catalog::sizeOf(log.board)),
          game_(catalog::startGame(log.board, RuleSet::Modern)), inputState_(habits),
          record_{{log.board}, {Origin::Designed}} {
        for (const MouseEvent& event : log.events) {
            if (outcome() == Outcome::Open) {
                follow(event);
            }
        }
    }

    Outcome outcome() const { return game_->outcome(); }
    const catalog::Record& record() const { return record_; }

private:
    using Kind = MouseEvent::Kind;

    int fine(int pixels) const {
        const double sixteenths = std::floor(1. * pixels * FinePlace::perCell / log_.cellSide);
        return static_cast<int>(
            std::clamp<double>(sixteenths, -FinePlace::farthest, FinePlace::farthest));
    }

    Action actionOf(Kind kind, std::optional<Cell> cell) {
        // Some programs begin to record with the release that starts the clock.
        if (kind != Kind::Move && kind != Kind::EarlyFlag && !std::exchange(pressed_, true) &&
            kind == Kind::LeftUp) {
            gesture_.press(MouseButton::Left, cell);
        }
        switch (kind) {
        case Kind::LeftDown: return gesture_.press(MouseButton::Left, cell);
        case Kind::RightDown: return gesture_.press(MouseButton::Right, cell);
        case Kind::ShiftDown: shifted_ = true; [[fallthrough]];
        case Kind::MiddleDown: return gesture_.press(MouseButton::Middle, cell);
        case Kind::LeftUp:
            return gesture_.release(
                std::exchange(shifted_, false) ? MouseButton::Middle : MouseButton::Left, cell);
        case Kind::RightUp: return gesture_.release(MouseButton::Right, cell);
        case Kind::MiddleUp: return gesture_.release(MouseButton::Middle, cell);
        case Kind::EarlyFlag: return cell ? Act{Verb::Mark, cell} : Act{Verb::Relax};
        case Kind::ToggleQuestionMarks:
            inputState_.questionMarks = !inputState_.questionMarks;
            break;
        case Kind::Move: break;
        }
        return gesture_.move(cell);
    }

    void follow(const MouseEvent& event) {
        const FinePlace place{fine(event.x), fine(event.y)};
        const Action action = actionOf(
            event.kind, size_.contains(place.cell()) ? std::optional(place.cell()) : std::nullopt);
        History& history = record_.history;
        history.elapsed = std::max(history.elapsed, event.at - start_.value_or(event.at));
        const Intent intent = game_->interpret(action, inputState_);
        const auto* move = std::get_if<Move>(&intent);
        const bool changed = move != nullptr && game_->play(*move) != Event::None;
        if (changed) {
            history.moves.push_back({history.elapsed, *move});
            if (!start_ && game_->underWay()) {
                start_ = event.at;
            }
        }
        const auto* act = std::get_if<Act>(&action);
        const Input input = move != nullptr  ? inputOf(*move, changed)
                            : act != nullptr ? inputOf(act->verb)
                                             : Input::Move;
        extend(record_.trace, {history.elapsed, input, place});
    }

    const MouseLog& log_;
    Size size_;
    std::unique_ptr<Game> game_;
    InputState inputState_;
    catalog::Record record_;
    MouseGesture gesture_;
    std::optional<Millis> start_;
    bool pressed_ = false;
    bool shifted_ = false;
};

} // namespace

Contents playedBack(const MouseLog& log) {
    Contents contents{{{log.board}}};
    for (const bool numberChords : {false, true}) {
        for (const bool questionMarks : {log.questionMarks, !log.questionMarks}) {
            const LogPlayer player(log,
                                   {.questionMarks = questionMarks, .numberChords = numberChords});
            // An ending that nobody claims is believed only by the file's own habits.
            const bool own = !contents.replay;
            const bool fits = log.outcome ? player.outcome() == log.outcome
                                          : player.outcome() == Outcome::Won ||
                                                (own && player.outcome() == Outcome::Lost);
            if (own || fits) {
                contents.replay = player.record();
            }
            if (fits) {
                return contents;
            }
        }
    }
    if (log.outcome) {
        contents.warnings.push_back({ReadError::Code::OtherRules});
    }
    return contents;
}

std::vector<Cell> takeCells(ByteReader& reader, int first) {
    std::vector<Cell> cells(reader.word());
    for (Cell& cell : cells) {
        cell = {reader.byte() - first, reader.byte() - first};
    }
    return cells;
}

Read<catalog::Board> takeBoard(ByteReader& reader, int first) {
    const Size size{reader.byte(), reader.byte()};
    return boardWithMines(size, takeCells(reader, first));
}

ReadError damagedReplay(const char* format) {
    return {.code = ReadError::Code::Damaged, .text = format};
}

Read<catalog::Board> withMineCount(Read<catalog::Board> board, int mines) {
    if (board && catalog::minesOf(*board) != mines) {
        return ReadError{ReadError::Code::MineCount, {}, {}, catalog::minesOf(*board), mines};
    }
    return board;
}

std::optional<Read<Contents>> readBinaryReplay(QByteArrayView bytes, const QString& extension) {
    const std::array readers{std::pair(u"rmv", &readRmv), std::pair(u"evf", &readEvf),
                             std::pair(u"avf", &readAvf), std::pair(u"mvf", &readMvf)};
    std::optional<Read<Contents>> refusal;
    for (const auto& [name, reader] : readers) {
        const bool named = extension == QStringView(name);
        const LogReading log = reader(bytes, named);
        if (log && *log) {
            return playedBack(**log);
        }
        if (log && (named || !refusal)) {
            refusal = log->error();
        }
    }
    return refusal;
}

} // namespace flagday::formats

#include "core/formats/foreign/replays.h"
#include "core/play/moves_in_force.h"
#include "core/sweeper/rules.h"

namespace flagday::formats {
namespace {

QByteArray rawvfSeconds(Millis time) {
    return QByteArray::number(std::chrono::duration<double>(time).count(), 'f', 3);
}

/// Plays a game with two buttons under the classic rules, and writes down what they do.
class RawvfMouse {
public:
    RawvfMouse(const sweeper::Board& board, bool questionMarks, Millis start)
        : state_(board, RuleSet::Modern), questionMarks_(questionMarks), start_(start) {}

    const QByteArray& events() const { return events_; }
    Outcome outcome() const { return state_.outcome; }

    /// The place is kept if it is in the move's cell.
    void make(const TimedMove& timed, FinePlace place) {
        const auto [kind, cell] = timed.move;
        if (!state_.covers.contains(cell) || kind == MoveKind::GiveUp) {
            return;
        }
        at_ = timed.at;
        place_ = place.cell() == cell ? place : FinePlace::middleOf(cell);
        if (kind == MoveKind::Chord) {
            click(Held::Both);
        } else if (kind == MoveKind::Dig) {
            if (state_.covers[cell] == sweeper::Cover::Flag) {
                markUntil(sweeper::Cover::Plain); // Atari rules dig a flag.
            }
            click(Held::Left);
        } else {
            markUntil(kind == MoveKind::Flag       ? sweeper::Cover::Flag
                      : kind == MoveKind::Question ? sweeper::Cover::Question
                                                   : sweeper::Cover::Plain);
        }
        apply(state_, timed.move);
    }

    /// All but the clicks that made moves.
    void follow(const TracePoint& point) {
        at_ = point.at;
        place_ = point.place;
        const Cell cell = place_.cell();
        const bool open =
            state_.covers.contains(cell) && state_.covers[cell] == sweeper::Cover::Open;
        if (point.input == Input::Aim || point.input == Input::AimAround) {
            hold(point.input == Input::Aim ? Held::Left : Held::Both);
        } else if (point.input == Input::IdleDig && isIdle({MoveKind::Dig, cell})) {
            click(Held::Left);
        } else if (point.input == Input::IdleChord && isIdle({MoveKind::Chord, cell})) {
            click(Held::Both);
        } else if (point.input == Input::IdleMark && open) {
            clickRight();
        } else if (point.input == Input::Move) {
            add("mv", place_);
        } else {
            letGo();
        }
    }

private:
    enum class Held : std::uint8_t { None, Left, Both };

    /// What changed nothing under our rules might under theirs.
    bool isIdle(Move move) {
        sweeper::Trail trail;
        const Outcome before = state_.outcome;
        const bool idle = apply(state_, move, trail) == Event::None;
        takeBack(state_, trail, 0);
        state_.outcome = before;
        return idle;
    }

    void add(const char* kind, FinePlace place) {
        events_ += rawvfSeconds(at_ - start_) +
                   QString::asprintf(" %s %d %d (%d %d)\n", kind, place.cell().x + 1,
                                     place.cell().y + 1, place.x, place.y)
                       .toLatin1();
    }

    void release(FinePlace place) {
        if (held_ != Held::None) {
            add("lr", place);
        }
        if (std::exchange(held_, Held::None) == Held::Both) {
            add("rr", place);
        }
    }

    /// Only off the board does a release do nothing.
    void letGo() { release(FinePlace::middleOf({state_.covers.width(), state_.covers.height()})); }

    void hold(Held wanted) {
        if (held_ > wanted) {
            letGo();
        }
        if (held_ == Held::None) {
            add("lc", place_);
        }
        if (std::exchange(held_, wanted) != wanted && wanted == Held::Both) {
            add("rc", place_);
        }
    }

    void click(Held buttons) {
        hold(buttons);
        release(place_);
    }

    void clickRight() {
        letGo();
        add("rc", place_);
        add("rr", place_);
    }

    void markUntil(sweeper::Cover wanted) {
        using enum sweeper::Cover;
        for (auto cover = state_.covers[place_.cell()]; cover != wanted && cover != Open;) {
            clickRight();
            cover = cover == Plain ? Flag : cover == Flag && questionMarks_ ? Question : Plain;
            state_.covers[place_.cell()] = cover;
        }
    }

    sweeper::State state_;
    bool questionMarks_;
    Millis start_;
    Millis at_{};
    FinePlace place_;
    Held held_ = Held::None;
    QByteArray events_;
};

QByteArray rawvfBoardOf(const sweeper::Board& board) {
    QByteArray rows = "Board:\n";
    for (const Cell cell : board.ground.cells()) {
        rows += board.ground[cell] == sweeper::Ground::Mine ? '*' : '0';
        rows += cell.x + 1 == board.ground.width() ? "\n" : "";
    }
    return rows;
}

const char* rawvfLevelOf(const sweeper::Board& board) {
    const auto is = [&](Size size, int mines) {
        return board.ground.size() == size && board.mines() == mines;
    };
    return is({8, 8}, 10)     ? "Beginner"
           : is({16, 16}, 40) ? "Intermediate"
           : is({30, 16}, 99) ? "Expert"
                              : "Custom";
}

/// The moves in force. Other programs have no pencil, and to them a slip is the flag that it
/// leaves.
std::vector<TimedMove> classicMovesOf(const sweeper::Board& board, const catalog::Record& record) {
    std::vector<TimedMove> moves;
    sweeper::State state(board, record.settings.rules);
    for (const int index : indexesInForce(record.history.moves)) {
        const auto [at, move] = record.history.moves[index];
        if (isPencil(move.kind)) {
            continue;
        }
        if (apply(state, move) != Event::Slipped) {
            moves.push_back({at, move});
            continue;
        }
        const Neighbours around = state.covers.around(move.cell);
        for (const Cell cell : move.kind == MoveKind::Dig
                                   ? std::span(&move.cell, 1)
                                   : std::span(around.begin(), around.end())) {
            if (state.covers[cell] == sweeper::Cover::Slipped) {
                moves.push_back({at, {MoveKind::Flag, cell}});
            }
        }
    }
    return moves;
}

} // namespace

QByteArray writeRawvf(const sweeper::Board& board, const catalog::Record& record) {
    const std::vector<TimedMove> moves = classicMovesOf(board, record);
    const auto firstOf = [&](MoveKind kind) {
        return std::ranges::find(moves, kind, [](const TimedMove& one) { return one.move.kind; });
    };
    const bool questionMarks = firstOf(MoveKind::Question) != moves.end();
    const Millis start =
        firstOf(MoveKind::Dig) == moves.end() ? Millis() : firstOf(MoveKind::Dig)->at;
    RawvfMouse mouse(board, questionMarks, start);
    auto next = moves.begin();
    Millis end = start;
    const auto makeNext = [&](FinePlace place) {
        end = next->move.kind == MoveKind::GiveUp ? end : next->at;
        mouse.make(*next++, place);
    };
    for (const TracePoint& point : record.trace) {
        while (next != moves.end() && next->at < point.at) {
            makeNext({-1, -1});
        }
        if (point.input == Input::Click && next != moves.end() && next->at == point.at) {
            makeNext(point.place);
        } else if (next != moves.end()) {
            mouse.follow(point);
        }
    }
    while (next != moves.end()) {
        makeNext({-1, -1});
    }
    const Outcome outcome = mouse.outcome();
    return QString::asprintf("RawVF_Version: 6\nProgram: Flag Day\nLevel: %s\nWidth: %d\n"
                             "Height: %d\nMines: %d\nMarks: %s\nSquareSize: %d\nTime: %s\n"
                             "BBBV: %d\n%sMode: %s\n",
                             rawvfLevelOf(board), board.ground.width(), board.ground.height(),
                             board.mines(), questionMarks ? "On" : "Off", FinePlace::perCell,
                             rawvfSeconds(end - start).constData(), measureBoard(board).bbbv,
                             outcome == Outcome::Open  ? ""
                             : outcome == Outcome::Won ? "Status: Won\n"
                                                       : "Status: Lost\n",
                             record.history.assisted || record.settings.rules == RuleSet::Puzzle
                                 ? "Cheat"
                                 : "Classic")
               .toLatin1() +
           rawvfBoardOf(board) + "Events:\n" + mouse.events();
}

} // namespace flagday::formats

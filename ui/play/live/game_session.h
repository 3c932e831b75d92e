#pragma once

#include "core/catalog/hint_solver.h"
#include "core/play/round.h"
#include "core/storage/scores/results.h"
#include "ui/kit/context.h"
#include "ui/kit/jobs/job.h"
#include "ui/play/live/input_tracer.h"

namespace flagday::ui {

/// A round as the window plays it: on the window's clock, dealt in the background, saved after
/// every move and scored when it ends. It has no widgets.
class GameSession : public QObject {
    Q_OBJECT

public:
    /// Null if the record's moves cannot be played on its board. `before` is for a round that
    /// begins now.
    static std::unique_ptr<GameSession> restore(Context& context, const storage::RoundId& id,
                                                catalog::Record record,
                                                storage::Exposures before = {});

    /// Returns the command that the action stands for, if it does.
    std::optional<Command> handle(const Action& action);
    void play(Move move);
    /// Where the mouse is, for the trace.
    void notePointer(FinePlace place);
    void setPaused(bool paused);
    void noteAdvice();
    /// Each of these two modes ends the other.
    void setFlagging(bool flagging) {
        inputState_.flagging = flagging;
        inputState_.pencilling = false;
    }
    void setPencilling(bool pencilling) {
        inputState_.pencilling = pencilling;
        inputState_.flagging = false;
    }
    bool flagging() const { return inputState_.flagging; }
    bool pencilling() const { return inputState_.pencilling; }
    void countScanStep() { round_.countScanStep(); }
    void forgiveScanSteps() { round_.forgiveScanSteps(); }
    void moveCursor(Cell cell);
    /// Ends the round as a loss, or just discards it if it is a puzzle or play has not begun.
    void abandon();

    const storage::RoundId& id() const { return id_; }
    const Round& round() const { return round_; }
    const catalog::Puzzle& puzzle() const { return record_.puzzle; }
    const RoundSettings& settings() const { return record_.settings; }
    GameId game() const { return catalog::gameOf(record_.puzzle.board); }
    bool isPuzzle() const { return settings().rules == RuleSet::Puzzle; }
    bool dealPending() const { return record_.dealPending; }
    bool recorded() const { return ruling_.recorded; }
    /// How the player knows the layout, with what this round has shown of it.
    storage::Exposures exposures() const;
    /// Whether abandoning the round would count as a loss.
    bool lossIfAbandoned() const;
    /// Whether so much has gone into it that it should not be thrown away unasked.
    bool hasRealProgress() const;
    catalog::Record record() const;
    catalog::GameSnapshot snapshot() const {
        return {puzzle().board, settings().rules, round_.movesThatMatter(), dealPending()};
    }
    /// What to ask for, to get another board like this one.
    catalog::DealRequest request() const;
    Picture picture() const;
    Job& dealing() { return dealing_; }

signals:
    /// The picture may be different.
    void changed();
    void moved(flagday::Move move, flagday::Event event);
    void ended(const flagday::storage::ScoreRank& scoreRank);
    void dealFailed(const flagday::catalog::DealError& error);

private:
    GameSession(Context& context, const storage::RoundId& id, catalog::Record record, Round round,
                storage::Exposures before);

    void applyRuling();
    void noteLayoutShown(const catalog::Board& board);
    void dealAround(Move firstDig);
    void adopt(catalog::Board board);
    void trace(Input input, Cell cell);
    catalog::Record untracedRecord() const;
    void save();
    void saveClock();
    void scheduleClockTick();
    storage::ScoreRank finish();

    Context& context_;
    storage::RoundId id_;
    /// The history in this record is not kept up to date. The live one is in `round_`.
    catalog::Record record_;
    Round round_;
    storage::AssistFacts assistFacts_;
    storage::Ruling ruling_;
    InputState inputState_;
    InputTracer tracer_;
    Alarm nextSecond_;
    Job dealing_{context_.jobs};
};

} // namespace flagday::ui

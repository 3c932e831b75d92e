#pragma once

#include "core/catalog/advisor.h"
#include "core/play/round.h"
#include "ui/kit/context.h"
#include "ui/kit/job.h"
#include "ui/play/tracer.h"

namespace flagday::ui {

/// A round as the window plays it: on the window's clock, dealt in the background, saved after
/// every move and scored when it ends. It has no widgets.
class Match : public QObject {
    Q_OBJECT

public:
    /// Null if the record's moves cannot be played on its board. `before` is for a round that
    /// begins now.
    static std::unique_ptr<Match> restore(Context& context, const storage::RoundId& id,
                                          catalog::Record record, storage::Meetings before = {});

    /// Returns the command that the action stands for, if it does.
    std::optional<Command> handle(const Action& action);
    void play(Move move);
    /// Where the mouse is, for the trace.
    void notePointer(FinePlace place);
    void setPaused(bool paused);
    void noteAdvice();
    void setFlagging(bool flagging) { hand_.flagging = flagging; }
    bool flagging() const { return hand_.flagging; }
    void countScanStep() { round_.countScanStep(); }
    void forgiveScanSteps() { round_.forgiveScanSteps(); }
    void moveCursor(Cell cell);
    /// Ends the round as a loss, unless nothing has been staked on it yet.
    void abandon();

    const storage::RoundId& id() const { return id_; }
    const Round& round() const { return round_; }
    const catalog::Puzzle& puzzle() const { return record_.puzzle; }
    const Terms& terms() const { return record_.terms; }
    GameId game() const { return catalog::gameOf(record_.puzzle.board); }
    bool dealPending() const { return record_.dealPending; }
    bool recorded() const { return ruling_.recorded; }
    /// How the player knows the layout, with what this round has shown of it.
    storage::Meetings meetings() const;
    /// Whether leaving it for good would count as a loss.
    bool atStake() const;
    /// Whether so much has gone into it that it should not be thrown away unasked.
    bool farAlong() const;
    catalog::Record record() const;
    catalog::Situation situation() const {
        return {puzzle().board, terms().rules, round_.standing(), dealPending()};
    }
    /// What to ask for, to get another board like this one.
    catalog::DealRequest request() const;
    Picture picture() const;
    Job& dealing() { return dealing_; }

signals:
    /// The picture may be different.
    void changed();
    void moved(flagday::Move move, flagday::Event event);
    void ended(const flagday::storage::Placing& placing);
    void dealFailed(const flagday::catalog::DealError& error);

private:
    Match(Context& context, const storage::RoundId& id, catalog::Record record, Round round,
          storage::Meetings before);

    void applyRuling();
    void noteLayoutShown(const catalog::Board& board);
    void dealAround(Move firstDig);
    void adopt(catalog::Board board);
    void trace(Input input, Cell cell);
    catalog::Record untracedRecord() const;
    void save();
    void saveClock();
    void showClock();
    storage::Placing finish();

    Context& context_;
    storage::RoundId id_;
    /// Its history is stale: the round has the live one.
    catalog::Record record_;
    Round round_;
    storage::Circumstances circumstances_;
    storage::Ruling ruling_;
    Hand hand_;
    InputTracer tracer_;
    Alarm nextSecond_;
    Job dealing_{context_.jobs};
};

} // namespace flagday::ui

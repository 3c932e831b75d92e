#pragma once

#include "core/catalog/games.h"
#include "core/catalog/record.h"

#include <QString>

class QUuid;

namespace flagday::formats {
struct FlaggedPosition;
}

namespace flagday::sweeper {
struct Question;
}

namespace flagday::storage {
struct SaveTarget;
}

namespace flagday::ui {

struct Lesson;
struct PackProgress;

/// What one feature asks of another when a command will not do, because a board goes with it.
/// The shell knows them all, and passes each request on.
class Navigator {
public:
    virtual ~Navigator() = default;

    virtual void deal(const catalog::DealRequest& request) = 0;
    virtual void play(const catalog::Puzzle& puzzle, Origin origin) = 0;
    virtual void continueRound(const QUuid& round) = 0;
    virtual void watch(const catalog::Record& record) = 0;
    virtual void study(const formats::FlaggedPosition& position) = 0;
    /// Goes through the proof of each question, line by line.
    virtual void explain(const QString& title, std::vector<sweeper::Question> questions) = 0;
    virtual void edit(const catalog::Puzzle& puzzle, const storage::SaveTarget& target) = 0;
    virtual void editDraft(const QString& draft) = 0;
    virtual void tryOnAtari(const catalog::Puzzle& puzzle) = 0;
    /// Each of `boards` counts as played once the program has set it up.
    virtual void runOnAtari(const QString& title, std::vector<std::uint8_t> xex,
                            std::vector<catalog::Board> boards) = 0;

    /// What follows a board in its pack, if anything does.
    virtual std::optional<catalog::Puzzle> boardAfter(const catalog::Board& board) = 0;
    /// Nothing for a board that is none of the lessons that ship.
    virtual std::optional<Lesson> lessonOn(const catalog::Board& board) = 0;
    /// What to say once a board is won. Empty unless it is the last of a chapter that ships.
    virtual QString endOfChapter(const catalog::Board& board) = 0;
    /// These give the progress in the pack that teaches a game, and in every pack that ships.
    virtual PackProgress progressIn(GameId game) = 0;
    virtual std::vector<PackProgress> progressInPacks() = 0;
};

} // namespace flagday::ui

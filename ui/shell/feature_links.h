#pragma once

#include "core/formats/foreign/position.h"
#include "core/storage/library/drafts.h"
#include "core/storage/sql/fields.h"
#include "ui/games/pack_progress.h"
#include "ui/kit/context.h"

namespace flagday::ui {

class Gamepad;
class OneSwitch;
class Sound;

/// Passes each request from one feature on to the feature that serves it.
class FeatureLinks final : public Navigator {
public:
    /// These objects need not have been constructed yet.
    FeatureLinks(Context& context, Gamepad& gamepad, Sound& sound)
        : context_(context), gamepad_(gamepad), sound_(sound) {}

    /// Gives the scan the joystick's buttons and the loudspeaker.
    void link(OneSwitch& oneSwitch);

    void deal(const catalog::DealRequest& request) override;
    void play(const catalog::Puzzle& puzzle, Origin origin) override;
    void continueRound(const storage::RoundId& id) override;
    void watch(const catalog::Record& record) override;
    void study(const formats::FlaggedPosition& position) override;
    void explain(const QString& title, std::vector<sweeper::Question> questions) override;
    void edit(const catalog::Puzzle& puzzle, const storage::SaveTarget& target) override;
    void editDraft(const storage::DraftId& id) override;
    void tryOnAtari(const catalog::Puzzle& puzzle) override;
    void runOnAtari(const QString& title, std::vector<std::uint8_t> xex,
                    std::vector<catalog::Board> boards) override;
    std::optional<catalog::Puzzle> boardAfter(const catalog::Board& board) override;
    std::optional<Lesson> lessonOn(const catalog::Board& board) override;
    QString endOfChapter(const catalog::Board& board) override;
    PackProgress progressIn(GameId game) override;
    std::vector<PackProgress> progressInPacks() override;

private:
    void openAtari(const QString& title, std::vector<std::uint8_t> xex, std::optional<GameId> game,
                   const std::vector<catalog::Board>& boards);

    Context& context_;
    Gamepad& gamepad_;
    Sound& sound_;
};

} // namespace flagday::ui

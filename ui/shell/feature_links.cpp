#include "ui/shell/feature_links.h"

#include "core/formats/foreign/position.h"
#include "ui/access/one_switch.h"
#include "ui/devices/gamepad.h"
#include "ui/editor/open_editor.h"
#include "ui/library/lessons.h"
#include "ui/library/shelf.h"
#include "ui/library/shipped_packs.h"
#include "ui/play/live/start_game.h"
#include "ui/play/replay/replay_page.h"
#include "ui/play/replay/sweeper_position_page.h"
#include "ui/preview/atari_page.h"
#include "ui/sound/sound.h"
#include "ui/wording/errors/atari_faults.h"
#include "ui/wording/errors/export_errors.h"

namespace flagday::ui {

void FeatureLinks::link(OneSwitch& oneSwitch) {
    SwitchInput& input = oneSwitch.input();
    gamepad_.setIntercepted(
        [&input](const QString& name) { return input.claimsJoystickButton(name); });
    QObject::connect(&gamepad_, &Gamepad::buttonChanged, &input, &SwitchInput::hearJoystickButton);
    QObject::connect(&gamepad_, &Gamepad::unplugged, &oneSwitch, &OneSwitch::loseJoystick);
    QObject::connect(&oneSwitch, &OneSwitch::toned, &sound_, [this](ScanEvent::Kind kind) {
        switch (kind) {
        case ScanEvent::Kind::Tick: sound_.play(Cue::ScanTick); break;
        case ScanEvent::Kind::Wrap: sound_.play(Cue::ScanWrap); break;
        case ScanEvent::Kind::Chosen: sound_.play(Cue::ScanChosen); break;
        default: break;
        }
    });
}

void FeatureLinks::deal(const catalog::DealRequest& request) {
    startDeal(context_, request);
}

void FeatureLinks::play(const catalog::Puzzle& puzzle, Origin origin) {
    startPuzzle(context_, puzzle, origin);
}

void FeatureLinks::continueRound(const storage::RoundId& id) {
    ui::continueRound(context_, id);
}

void FeatureLinks::watch(const catalog::Record& record) {
    context_.stage.open(new ReplayPage(context_, record));
}

void FeatureLinks::study(const formats::FlaggedPosition& position) {
    context_.stage.open(new PositionPage(context_, PositionPage::tr("Position"),
                                         {{position.position, position.flags}}));
}

void FeatureLinks::explain(const QString& title, std::vector<sweeper::Question> questions) {
    context_.stage.open(new PositionPage(context_, title, std::move(questions)));
}

void FeatureLinks::edit(const catalog::Puzzle& puzzle, const storage::SaveTarget& target) {
    editPuzzle(context_, puzzle, target);
}

void FeatureLinks::editDraft(const storage::DraftId& id) {
    resumeDraft(context_, id);
}

void FeatureLinks::tryOnAtari(const catalog::Puzzle& puzzle) {
    const auto program = catalog::atariProgram(puzzle);
    if (!program) {
        context_.stage.tell(AtariPage::tr("Try on Atari"), wording::describe(program.error()));
        return;
    }
    openAtari(AtariPage::tr("Try on Atari"), *program, catalog::gameOf(puzzle.board),
              {puzzle.board});
}

void FeatureLinks::runOnAtari(const QString& title, std::vector<std::uint8_t> xex,
                              std::vector<catalog::Board> boards) {
    if (const auto fault = atari::Machine(atari::Tv::Pal).load(xex)) {
        context_.stage.tell(AtariPage::tr("The Atari has stopped"), wording::describe(*fault));
        return;
    }
    openAtari(title, std::move(xex), std::nullopt, boards);
}

void FeatureLinks::openAtari(const QString& title, std::vector<std::uint8_t> xex,
                             std::optional<GameId> game,
                             const std::vector<catalog::Board>& boards) {
    auto* page = new AtariPage(context_, title, std::move(xex), game, audio::sampleRate);
    page->watchFor(boards);
    QObject::connect(&gamepad_, &Gamepad::joystickChanged, page, &AtariPage::setGamepad);
    QObject::connect(page, &AtariPage::sounded, &sound_, &Sound::queue);
    context_.stage.open(page);
}

std::optional<catalog::Puzzle> FeatureLinks::boardAfter(const catalog::Board& board) {
    return nextInPack(context_, board);
}

std::optional<Lesson> FeatureLinks::lessonOn(const catalog::Board& board) {
    return shippedLessonOn(board);
}

QString FeatureLinks::endOfChapter(const catalog::Board& board) {
    return chapterEnding(board, context_.store.seenBoards);
}

PackProgress FeatureLinks::progressIn(GameId game) {
    return progressInPack(teachingPack(game), context_.store.seenBoards);
}

std::vector<PackProgress> FeatureLinks::progressInPacks() {
    std::vector<PackProgress> all;
    for (const Pack& pack : shippedPacks()) {
        all.push_back(progressInPack(pack, context_.store.seenBoards));
    }
    return all;
}

} // namespace flagday::ui

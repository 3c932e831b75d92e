#include "core/storage/scores/scoring.h"

#include "core/formats/native/share_code.h"

namespace flagday::storage {

Ruling rulingOn(const catalog::Record& record, const AssistFacts& facts) {
    const RoundSettings& settings = record.settings;
    const catalog::Board& board = record.puzzle.board;
    const auto& [before, advised, helpedElsewhere] = facts;
    Ruling ruling{.assisted = record.history.assisted || advised};
    if (settings.origin == Origin::TestPlay || settings.origin == Origin::Practice) {
        return ruling;
    }
    const bool designed = settings.origin == Origin::Designed;
    ruling.recorded = true;
    ruling.repeat = settings.repeat || before;
    // Knowing a puzzle's answer proves nothing, so whatever was seen before only makes it a repeat.
    const bool puzzle = settings.rules == RuleSet::Puzzle;
    const bool knewTooMuch = before.testAnyFlag(Exposure::Dealt) ||
                             before.testAnyFlag(Exposure::Edited) ||
                             before.testAnyFlag(Exposure::Advised) || (ruling.repeat && !designed);
    // Printed answers are help even so, since they give the order of the steps and their proofs.
    ruling.assisted |=
        helpedElsewhere || (knewTooMuch && !puzzle) || before.testAnyFlag(Exposure::Answered);

    // An undo shows nothing that a second attempt would not, and repeats have a table of their own.
    ruling.newExposures = designed ? Exposure::Played : Exposure::Dealt;
    ruling.newExposures.setFlag(Exposure::Advised, designed && advised);

    ruling.table = tableOf({catalog::gameOf(board), catalog::sizeOf(board), catalog::minesOf(board),
                            settings.deal, settings.rules},
                           settings.access);
    if (settings.origin != Origin::Dealt) {
        ruling.table.layout = layoutOf(board);
        ruling.table.deal = Deal::Fair;
        ruling.table.repeat = ruling.repeat && (designed || puzzle);
    }
    return ruling;
}

TableKey tableOf(const catalog::DealRequest& request, Access access) {
    TableKey key{.game = request.game, .size = request.size, .access = access};
    if (catalog::infoOf(request.game).hasMineCount) {
        key.mines = request.mines;
        // A puzzle that is solved cleanly was solved under Modern rules too, and shares their
        // table.
        key.rules = request.rules == RuleSet::Puzzle ? RuleSet::Modern : request.rules;
    }
    key.deal = key.rules == RuleSet::Atari ? Deal::Random : request.deal;
    return key;
}

QString layoutOf(const catalog::Board& board) {
    return QString::fromLatin1(formats::layoutDigest(board).toHex());
}

} // namespace flagday::storage

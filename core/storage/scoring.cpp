#include "core/storage/scoring.h"

#include "core/formats/share_code.h"

namespace flagday::storage {

Ruling rulingOn(const catalog::Record& record, const Circumstances& circumstances) {
    const Terms& terms = record.terms;
    const catalog::Board& board = record.puzzle.board;
    const auto& [before, advised, helpedElsewhere] = circumstances;
    Ruling ruling{.assisted = record.history.assisted || advised};
    if (terms.origin == Origin::TestPlay) {
        return ruling;
    }
    const bool designed = terms.origin == Origin::Designed;
    ruling.recorded = true;
    ruling.repeat = terms.repeat || before;
    ruling.assisted |= helpedElsewhere || before.testAnyFlag(Meeting::Dealt) ||
                       before.testAnyFlag(Meeting::Edited) ||
                       before.testAnyFlag(Meeting::Advised) || (ruling.repeat && !designed);

    // An undo shows nothing that a second attempt would not, and repeats have a table of their own.
    ruling.leaves = designed ? Meeting::Played : Meeting::Dealt;
    ruling.leaves.setFlag(Meeting::Advised, designed && advised);

    ruling.table = tableOf({catalog::gameOf(board), catalog::sizeOf(board), catalog::minesOf(board),
                            terms.deal, terms.rules},
                           terms.access);
    if (terms.origin != Origin::Dealt) {
        ruling.table.layout = layoutOf(board);
        ruling.table.deal = Deal::Fair;
        ruling.table.repeat = ruling.repeat && designed;
    }
    return ruling;
}

TableKey tableOf(const catalog::DealRequest& request, Access access) {
    TableKey key{.game = request.game, .size = request.size, .access = access};
    if (catalog::infoOf(request.game).hasMineCount) {
        key.mines = request.mines;
        key.rules = request.rules;
    }
    key.deal = key.rules == RuleSet::Atari ? Deal::Random : request.deal;
    return key;
}

QString layoutOf(const catalog::Board& board) {
    return QString::fromLatin1(formats::layoutDigest(board).toHex());
}

} // namespace flagday::storage

#include "core/storage/table_key.h"

#include "core/formats/share_code.h"
#include "core/storage/fields.h"

namespace flagday::storage {

TableKey tableOf(const catalog::Record& record) {
    const catalog::Board& board = record.puzzle.board;
    const Terms& terms = record.terms;
    TableKey key = tableOf(catalog::DealRequest{catalog::gameOf(board), catalog::sizeOf(board),
                                                catalog::minesOf(board), terms.deal, terms.rules},
                           terms.oneSwitch);
    if (terms.origin != Origin::Dealt) {
        key.layout = layoutOf(board);
        key.deal = Deal::Fair;
        key.repeat = terms.repeat && terms.origin == Origin::Designed;
    }
    return key;
}

TableKey tableOf(const catalog::DealRequest& request, bool oneSwitch) {
    TableKey key{.game = request.game, .size = request.size, .oneSwitch = oneSwitch};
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

QVariantList fieldsOf(const TableKey& key) {
    return {fieldOf(key.game),  key.size.width,    key.size.height, key.mines, key.layout,
            fieldOf(key.rules), fieldOf(key.deal), key.oneSwitch,   key.repeat};
}

TableKey keyIn(const QVariantList& fields) {
    return {static_cast<GameId>(fields[0].toInt()),
            {fields[1].toInt(), fields[2].toInt()},
            fields[3].toInt(),
            fields[4].toString(),
            static_cast<RuleSet>(fields[5].toInt()),
            static_cast<Deal>(fields[6].toInt()),
            fields[7].toBool(),
            fields[8].toBool()};
}

QVariant findTable(Connection& sql, const TableKey& key) {
    return sql.value(QString("SELECT id FROM score_tables WHERE (%1) = (?, ?, ?, ?, ?, ?, ?, ?, ?)")
                         .arg(keyColumns),
                     fieldsOf(key));
}

} // namespace flagday::storage

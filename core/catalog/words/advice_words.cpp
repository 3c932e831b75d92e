#include "core/catalog/words/advice_words.h"

#include "core/catalog/words/cell_words.h"

namespace flagday::catalog {

Sentences cellsOf(const Tip& tip) {
    Sentences lists;
    const auto add = [&](const Phrase& sentence, const std::vector<Cell>& cells) {
        if (!cells.empty()) {
            lists.push_back(sentence.with(placeNames(cells)));
        }
    };
    add(phrase("Advice", "Look at %1."), tip.evidence);
    for (const Tip::Group& group : tip.groups) {
        add(phrase("Advice", "%1 is %2.").with(letterPhrase(group.letter)), group.cells);
    }
    add(phrase("Advice", "Would be mines: %1."), tip.maybeMines);
    add(phrase("Advice", "Would be safe: %1."), tip.maybeSafe);
    add(phrase("Advice", "Mines: %1."), tip.bad);
    add(phrase("Advice", "Go for %1."), tip.good);
    return lists;
}

Phrase wordsOf(const Par& par) {
    switch (par.kind) {
    case Par::Kind::Shortest:
        return countedPhrase("Advice", "Par is %n move(s), the shortest possible.")
            .counting(par.moves);
    case Par::Kind::ShortestFound:
        return countedPhrase("Advice", "Par is %n move(s); a shorter win may exist.")
            .counting(par.moves);
    case Par::Kind::Blind: break;
    }
    return countedPhrase("Advice",
                         "Par is %n move(s), for a strong player who sees only what you see.")
        .counting(par.moves);
}

Sentences wordsOf(NoPar reason) {
    switch (reason) {
    case NoPar::NotByMoves: break;
    case NoPar::Unwinnable: return {phrase("Advice", "This board could not be won.")};
    case NoPar::BlindPlayerLost:
        return {phrase("Advice",
                       "There is no par: this board takes luck, and our own player lost it.")};
    }
    return {};
}

Sentences compareWithPar(const ParResult& par, const Record& record, bool won) {
    if (!par) {
        return wordsOf(par.error());
    }
    if (!won) {
        return {wordsOf(*par)};
    }
    if (record.history.hints > 0) {
        return {phrase("Advice", "Win without a hint for more stars.")};
    }
    const int moves = countedMoves(record);
    if (const int most = mostForTwoStars(par->moves); moves > most) {
        return {countedPhrase("Advice", "Win in %n move(s) for two stars.").counting(most)};
    }
    const int over = moves - par->moves;
    if (over < 0) {
        return {countedPhrase("Advice", "You beat par by %n move(s)!").counting(-over)};
    }
    return {over == 0
                ? phrase("Advice", "That is par.")
                : countedPhrase("Advice", "Save %n move(s) for the third star.").counting(over)};
}

Phrase wordsOf(Mistakes mistakes) {
    std::vector<Phrase> parts{countedPhrase("Advice", "%n slip(s)").counting(mistakes.slips),
                              countedPhrase("Advice", "%n guess(es)").counting(mistakes.guesses),
                              countedPhrase("Advice", "%n hint(s)").counting(mistakes.hints)};
    std::erase_if(parts, [](const Phrase& part) { return part.count == 0; });
    const std::array lists{phrase("Advice", "No slip, guess or hint."), phrase("Advice", "%1."),
                           phrase("Advice", "%1 and %2."), phrase("Advice", "%1, %2 and %3.")};
    Phrase list = lists.at(parts.size());
    list.arguments = std::move(parts);
    return list;
}

} // namespace flagday::catalog

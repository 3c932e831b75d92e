#include "ui/wording/rwb_hints.h"

#include "core/base/overloaded.h"
#include "core/catalog/words/advice_words.h"
#include "ui/wording/phrases.h"

namespace flagday::wording {

QString describePar(const catalog::Par& par) {
    return describe(Sentences{catalog::wordsOf(par)});
}

QString describe(catalog::NoPar reason) {
    return describe(catalog::wordsOf(reason));
}

} // namespace flagday::wording

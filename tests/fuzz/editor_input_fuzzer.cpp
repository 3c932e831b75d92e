#include "core/catalog/games.h"
#include "core/formats/grid/sketch.h"
#include "core/formats/image_import.h"
#include "core/formats/native/draft_text.h"
#include "core/screen/lettering.h"
#include "tests/fuzz/fuzz.h"

namespace flagday::formats {

void checkDraft(GameId game, const edit::Draft& draft) {
    require(readDraft(writeDraft(game, draft))->draft == draft);
    require(pictureOf(game, draft, catalog::DraftView::Opening).tiles.size() == draft.size());
    if (const auto puzzle = catalog::puzzleOf(game, draft)) {
        checkAccepted(*puzzle);
    }
}

/// All that the editor starts from: a kept draft, a pasted grid, a picture and typed letters.
void fuzzEditorInput(const QByteArray& bytes) {
    if (const auto kept = readDraft(bytes)) {
        checkDraft(kept->game, kept->draft);
    }
    for (const catalog::GameInfo& game : catalog::games()) {
        Warnings warnings;
        if (const auto sketch = readSketch(decodeText(bytes), game.id, warnings)) {
            checkDraft(game.id, *sketch);
        }
    }
    if (const auto picture = readTracing(bytes)) {
        const int threshold = bestThreshold(levelsOf(*picture, tracedSize(*picture, 16, 2)));
        require(threshold > 0 && threshold <= whiteLevel);
    }
    require(screen::pixelsOfText(bytes.left(100).toStdString(), 32).width() <= 32);
}

} // namespace flagday::formats

FLAGDAY_FUZZER(flagday::formats::fuzzEditorInput)

#include "ui/board/reading_prompt.h"

#include "core/catalog/drafts.h"
#include "core/storage/scores/scoring.h"
#include "ui/art/tile_set.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/wording/errors/format_errors.h"
#include "ui/wording/games.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

struct ReadingPrompt {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::ReadingPrompt)
};

PixelView* makeLayoutView(const catalog::Puzzle& puzzle, Look look) {
    const Picture picture = catalog::pictureOf(
        catalog::gameOf(puzzle.board), catalog::draftOf(puzzle), catalog::DraftView::Layout);
    return new PixelView({9, 7}, [=](QSize room) {
        const QImage tiles = paintThumbnail(picture, room, look);
        return tiles.size().boundedTo(room) == tiles.size()
                   ? tiles
                   : tiles.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    });
}

} // namespace

Prompt* makeReadingPrompt(Context& context, const formats::ReadError& doubt,
                          const std::function<void(const catalog::Puzzle&)>& picked) {
    auto* prompt = new Prompt(
        ReadingPrompt::tr("Which board is meant?"),
        doubt.code == formats::ReadError::Code::UnclearGrid
            ? ReadingPrompt::tr("It is not clear whether these lines belong to the board: %1.")
                  .arg(doubt.text)
            : wording::describe(doubt),
        44);
    prompt->setObjectName("readings");
    styled(prompt->addCancel(), "");
    QHBoxLayout* grid = makeGrid(11);
    prompt->body()->addLayout(grid);
    for (int number = 1; const catalog::Puzzle& puzzle : doubt.readings) {
        const auto pick = [prompt, picked, puzzle] {
            emit prompt->closeRequested();
            picked(puzzle);
        };
        QPushButton* button = makeButton(
            ReadingPrompt::tr("Board %1: %2").arg(number).arg(wording::shapeName(puzzle.board)),
            pick);
        auto* card = new Card;
        card->body()->addWidget(makeLayoutView(puzzle, context.preferences.look()), 1);
        card->body()->addWidget(button);
        grid->addWidget(card);
        if (number++ == 1) {
            prompt->focusOn(button);
        }
        // Whoever has seen the mines no longer comes to the board fresh.
        noteLayoutShown(context, puzzle.board, storage::Exposure::Played);
    }
    return prompt;
}

} // namespace flagday::ui

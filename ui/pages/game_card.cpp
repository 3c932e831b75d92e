#include "ui/pages/game_card.h"

#include "core/catalog/games.h"
#include "core/catalog/stars.h"
#include "ui/art/editor_icons.h"
#include "ui/art/icons.h"
#include "ui/art/library_icons.h"
#include "ui/art/progress_icons.h"
#include "ui/art/tile_set.h"
#include "ui/games/game_view.h"
#include "ui/games/pack_progress.h"
#include "ui/pages/custom_size_prompt.h"
#include "ui/wording/games.h"
#include "ui/wording/progress.h"
#include <QStyle>

namespace flagday::ui {
namespace {

QStringList variantNames(GameId game) {
    QStringList names;
    for (const catalog::Variant variant : catalog::infoOf(game).variants) {
        names << wording::wordsOf(game).variantName(variant);
    }
    return names;
}

} // namespace

GameCard::GameCard(Context& context, GameId game)
    : Card(wording::wordsOf(game).name()), context_(context), game_(game),
      picked_(context.preferences, game), picture_(new PixelView({8, 4}, {})),
      variant_(new Stepper(tr("Way to play"), variantNames(game))),
      note_(makeParagraph({}, TextStyle::Quiet)),
      play_(makeButton(
          tr("Play"), [this] { context_.navigator.deal(picked_.request()); }, icons::play)),
      next_(makeButton({}, [this] { context_.navigator.play(*nextBoard_, Origin::Designed); })),
      progress_(makeParagraph({}, TextStyle::Warning)) {
    const catalog::GameInfo& info = catalog::infoOf(game);
    setObjectName(info.key);
    level_ = new Stepper(tr("Level"), 0, picked_.customLevel() - (info.hasCustomSizes ? 0 : 1),
                         [this](int level) { return nameOfLevel(level); });
    level_->setValue(picked_.level());
    variant_->setValue(picked_.variant());
    next_->setObjectName(QString("next.") + info.key);
    play_->setAccessibleName(tr("Play %1").arg(wording::wordsOf(game).name()));

    QLabel* title = makeParagraph(wording::wordsOf(game).name(), TextStyle::Heading);
    QLabel* tagline = makeParagraph(wording::wordsOf(game).tagline(), TextStyle::Quiet);
    for (QLabel* label : {title, tagline, note_, progress_}) {
        label->setAlignment(Qt::AlignCenter);
    }
    QHBoxLayout* levelRow = makeRow({level_});
    if (info.hasCustomSizes) {
        levelRow->addWidget(makeIconButton(editor_icons::resize, tr("Custom size"),
                                           [this] { askForCustomSize(context_, game_); }));
        levelRow->setStretch(0, 1);
    }
    body()->addWidget(title);
    body()->addWidget(tagline);
    body()->addWidget(picture_, 1);
    picture_->setProperty(ornament, true);
    body()->addWidget(progress_);
    body()->addWidget(next_);
    body()->addWidget(play_);
    body()->addLayout(levelRow);
    body()->addWidget(variant_);
    body()->addWidget(note_);
    body()->addStretch();

    connect(level_, &Stepper::changed, this, [this](int level) { picked_.setLevel(level); });
    connect(variant_, &Stepper::changed, this, [this](int index) { picked_.setVariant(index); });
    connect(&context.preferences, &Preferences::changed, this, &GameCard::showPick);
    showPick();
}

void GameCard::refresh() {
    const PackProgress pack = context_.navigator.progressIn(game_);
    nextBoard_ = pack.next;
    learning_ = pack.nextIsLesson && (pack.solved > 0 || !wasTaught(context_.preferences, game_));
    progress_->setText(viewOf(game_).hasStars()
                           ? wording::starsName(pack.stars, pack.boards * catalog::mostStars)
                           : tr("%1 of %2 solved").arg(pack.solved).arg(pack.boards));
    const QString title = pack.next ? QString::fromStdString(pack.next->title) : QString();
    next_->setAccessibleName(!pack.next                  ? tr("The pack is complete")
                             : pack.nextIsLesson         ? title
                             : pack.solved < pack.boards ? tr("Next: %1").arg(title)
                                                         : tr("More stars: %1").arg(title));
    next_->setText(' ' + next_->accessibleName());
    next_->setIcon(icons::icon(pack.nextIsLesson ? icons::lesson : icons::shelves));
    next_->setEnabled(pack.next.has_value());
    for (QPushButton* button : {next_, play_}) {
        style()->polish(styled(button, button == firstChoice() ? "primary" : ""));
    }
}

QString GameCard::nameOfLevel(int level) const {
    if (level == picked_.customLevel()) {
        const catalog::Level custom = picked_.custom();
        return tr("Custom: %1").arg(wording::wordsOf(game_).levelName(custom.size, custom.mines));
    }
    const catalog::Level& shape = catalog::infoOf(game_).levels[level];
    return wording::wordsOf(game_).levelName(shape.size, shape.mines);
}

void GameCard::showPick() {
    const catalog::DealRequest request = picked_.request();
    level_->setValue(picked_.level());
    note_->setText(wording::wordsOf(game_).variantNote({request.deal, request.rules}));
    picture_->setPainter([request, look = context_.preferences.look()](QSize room) {
        return paintThumbnail(catalog::showcase(request), room, look);
    });
}

} // namespace flagday::ui

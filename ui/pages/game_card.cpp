#include "ui/pages/game_card.h"

#include "core/catalog/games.h"
#include "ui/art/editor_icons.h"
#include "ui/art/icons.h"
#include "ui/art/tile_set.h"
#include "ui/pages/custom_size_prompt.h"
#include "ui/wording/games.h"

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
          tr("Play"), [this] { context_.navigator.deal(picked_.request()); }, icons::play)) {
    const catalog::GameInfo& info = catalog::infoOf(game);
    setObjectName(info.key);
    level_ = new Stepper(tr("Level"), 0, picked_.customLevel() - (info.hasCustomSizes ? 0 : 1),
                         [this](int level) { return nameOfLevel(level); });
    level_->setValue(picked_.level());
    variant_->setValue(picked_.variant());
    styled(play_, "primary")->setAccessibleName(tr("Play %1").arg(wording::wordsOf(game).name()));

    QLabel* title = makeParagraph(wording::wordsOf(game).name(), TextStyle::Heading);
    QLabel* tagline = makeParagraph(wording::wordsOf(game).tagline(), TextStyle::Quiet);
    for (QLabel* label : {title, tagline, note_}) {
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

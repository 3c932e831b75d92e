#include "ui/pages/scores/overview.h"

#include "core/catalog/stars.h"
#include "core/storage/scores/exercises.h"
#include "core/storage/scores/scores.h"
#include "ui/art/icons.h"
#include "ui/art/tile_set.h"
#include "ui/games/game_view.h"
#include "ui/games/pack_progress.h"
#include "ui/games/picked_deal.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/pages/scores/table_picker.h"
#include "ui/wording/game_words.h"
#include "ui/wording/games.h"
#include "ui/wording/progress.h"
#include "ui/wording/reviews.h"

#include <QProgressBar>

#include <ranges>

namespace flagday::ui {
namespace {

QLayout* makeFigureRow(const QString& name, const QString& value) {
    auto* row = new QHBoxLayout;
    row->addWidget(makeParagraph(name), 1);
    row->addWidget(makeLabel(value, TextStyle::Strong));
    return row;
}

} // namespace

Overview::Overview(Context& context, Page& page)
    : ProgressPanel(page), context_(context), cards_(makeGrid(22)) {
    body()->addLayout(cards_, 1);
}

void Overview::reload() {
    clearLayout(cards_);
    const std::vector<PackProgress> packs = context_.navigator.progressInPacks();
    for (const catalog::GameInfo& game : catalog::games()) {
        cards_->addWidget(makeGameCard(game.id, packs));
    }
    readOut(context_, page(), cards_);
}

QWidget* Overview::makeGameCard(GameId game, const std::vector<PackProgress>& packs) {
    auto* card = new Card;
    QVBoxLayout* column = card->body();
    column->addWidget(makeCentred(wording::wordsOf(game).name(), TextStyle::Heading));
    auto* picture = new PixelView({6, 4}, {});
    picture->paintWith(context_.preferences, [game](QSize room, Look look) {
        return paintThumbnail(catalog::showcase({game, {9, 5}, 7}), room, look);
    });
    picture->setMaximumHeight(ems(20));
    column->addWidget(picture, 1);
    for (const PackProgress& pack : packs) {
        if (pack.game != game) {
            continue;
        }
        const int most = pack.boards * catalog::mostStars;
        const QString share = wording::starsName(pack.stars, most);
        QProgressBar* bar = makeProgressBar();
        bar->setValue(pack.stars * bar->maximum() / std::max(most, 1));
        bar->setAccessibleName(wording::joined({pack.title, share}));
        column->addLayout(makeFigureRow(pack.title, share));
        column->addWidget(bar);
    }
    column->addSpacing(ems(.6));
    column->addWidget(makeParagraph(tr("Your best in free play"), TextStyle::Strong));
    if (!addBests(column, game)) {
        column->addWidget(
            makeParagraph(tr("Win a level without help, and its best result will stand here."),
                          TextStyle::Quiet));
        QPushButton* play = makeButton(
            tr("Play"),
            [this, game] {
                context_.navigator.deal(PickedDeal(context_.preferences, game).request());
            },
            icons::play);
        play->setAccessibleName(tr("Play %1").arg(wording::wordsOf(game).name()));
        column->addLayout(makeRow({play, nullptr}));
    }
    if (!viewOf(game).lossCauses().empty()) {
        addMistakes(column);
    }
    column->addStretch();
    return card;
}

void Overview::addMistakes(QVBoxLayout* column) {
    constexpr std::size_t mostPatterns = 3;
    std::multimap<int, sweeper::Pattern, std::greater<>> costliest;
    for (const auto& [pattern, losses] : context_.store.exercises.lossesByPattern()) {
        costliest.emplace(losses, pattern);
    }
    if (costliest.empty()) {
        return;
    }
    column->addSpacing(ems(.6));
    column->addWidget(makeParagraph(tr("What has cost you the most games"), TextStyle::Strong));
    for (const auto& [losses, pattern] : costliest | std::views::take(mostPatterns)) {
        column->addLayout(
            makeFigureRow(wording::nameOf(pattern), tr("%Ln game(s)", nullptr, losses)));
    }
    if (const int due = context_.store.exercises.countDue(context_.time.today()); due > 0) {
        column->addLayout(
            makeRow({makeButton(
                         tr("Practise %Ln mistake(s)", nullptr, due),
                         [this] { context_.stage.run(command::practise); }, icons::bulb),
                     nullptr}));
    }
}

bool Overview::addBests(QVBoxLayout* column, GameId game) {
    constexpr std::size_t mostLevels = 12;
    const GameView& view = viewOf(game);
    std::multimap<std::pair<int, int>, std::pair<QString, QString>> bests;
    for (const auto& [key, title] : context_.store.scores.tables(game)) {
        const storage::Statistics figures = key.layout.isEmpty() && bests.size() < mostLevels
                                                ? context_.store.scores.statistics(key)
                                                : storage::Statistics();
        if (figures.bestTime) {
            const Figure skill = view.skillFigures(figures, true).front();
            bests.emplace(
                std::pair(key.size.area(), key.mines),
                std::pair(nameOfTable(key, title),
                          wording::joined({view.hasPar() ? tr("%1: %2").arg(skill.name, skill.value)
                                                         : QString(),
                                           wording::scoreTime(*figures.bestTime)})));
        }
    }
    for (const auto& [size, best] : bests) {
        column->addLayout(makeFigureRow(best.first, best.second));
    }
    return !bests.empty();
}

} // namespace flagday::ui

#include "ui/play/ending/route_pair.h"

#include "core/catalog/drafts.h"
#include "ui/board/view/route_painter.h"
#include "ui/kit/controls/widgets.h"
#include "ui/wording/games.h"
#include "ui/wording/progress.h"

#include <ranges>

namespace flagday::ui {
namespace {

/// A longer line would cross itself too often to be followed.
constexpr std::size_t longestStretch = 8;
constexpr double largestRouteTileInEms = 8;

} // namespace

RoutePair::RoutePair(Preferences& preferences, const catalog::GameSnapshot& won, const Route& par)
    : preferences_(preferences), board_(won.board) {
    setObjectName("routePair");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(ems(1));
    addSide(tr("Your route"), catalog::routeOf(won));
    addSide(tr("A route at about par"), par);
    showStretch(0);
}

int RoutePair::stretches() const {
    return static_cast<int>(std::max(sides_[0].stretches.size(), sides_[1].stretches.size()));
}

void RoutePair::showStretch(int index) {
    for (const Side& side : sides_) {
        int made = 0;
        for (const Route& earlier : side.stretches | std::views::take(index)) {
            made += static_cast<int>(earlier.size());
        }
        const Route drawn = index < std::ssize(side.stretches) ? side.stretches[index] : Route();
        side.view->setAccessibleDescription(wording::spellOut(drawn));
        side.view->setPainter([this, drawn, picture = pictureAfter(side.route, made)](QSize room) {
            const QSize largest = QSize(picture.tiles.width(), picture.tiles.height()) *
                                  ems(largestRouteTileInEms) * devicePixelRatio();
            return paintWithRoute(picture, drawn, room.boundedTo(largest), preferences_.look());
        });
    }
}

void RoutePair::addSide(const QString& name, const Route& route) {
    Side side{route, {{}}, new PixelView({3, 3}, {})};
    int moves = 0;
    for (const RouteStep step : route) {
        if (step.kind == RouteStep::Kind::Bump) {
            continue;
        }
        const Route& last = side.stretches.back();
        if (last.size() == longestStretch ||
            (!last.empty() && last.back().kind == RouteStep::Kind::Flip)) {
            side.stretches.emplace_back();
        }
        side.stretches.back().push_back(step);
        ++moves;
    }
    QLabel* title =
        makeParagraph(wording::joined({name, tr("%n move(s)", nullptr, moves)}), TextStyle::Strong);
    title->setAlignment(Qt::AlignCenter);
    side.view->setAccessibleName(name);
    auto* card = new Card;
    card->body()->setContentsMargins(QMargins(1, 1, 1, 1) * ems(.4));
    card->body()->addWidget(title);
    card->body()->addWidget(side.view, 1);
    static_cast<QHBoxLayout*>(layout())->addWidget(card, 1);
    sides_.push_back(std::move(side));
}

Picture RoutePair::pictureAfter(const Route& route, int moves) const {
    if (moves == 0) {
        return catalog::pictureOf(catalog::gameOf(board_), catalog::draftOf({board_}),
                                  catalog::DraftView::Layout);
    }
    const auto game = catalog::startGame(board_, RuleSet::Modern);
    for (auto leg = route.begin(); game->stats().moves < moves; ++leg) {
        game->play(moveOf(*leg));
    }
    return game->picture({});
}

} // namespace flagday::ui

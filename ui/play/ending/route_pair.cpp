#include "ui/play/ending/route_pair.h"

#include "core/catalog/drafts.h"
#include "ui/board/view/route_painter.h"
#include "ui/kit/controls/widgets.h"
#include "ui/wording/games.h"
#include "ui/wording/progress.h"

namespace flagday::ui {
namespace {

constexpr int movesOfTrail = 3;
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
    showAfter(0);
}

int RoutePair::length() const {
    return static_cast<int>(std::max(sides_[0].withoutBumps.size(), sides_[1].withoutBumps.size()));
}

void RoutePair::showAfter(int moves) {
    for (const Side& side : sides_) {
        const Route& all = side.withoutBumps;
        const int made = std::min<int>(moves, static_cast<int>(all.size()));
        const Route drawn =
            moves == 0 ? all
                       : Route(all.begin() + std::max(made - movesOfTrail, 0), all.begin() + made);
        side.view->setAccessibleDescription(wording::spellOut(drawn));
        side.view->setPainter([this, drawn, picture = pictureAfter(side.route, made)](QSize room) {
            const QSize largest = QSize(picture.tiles.width(), picture.tiles.height()) *
                                  ems(largestRouteTileInEms) * devicePixelRatio();
            return paintWithRoute(picture, drawn, room.boundedTo(largest), preferences_.look());
        });
    }
}

void RoutePair::addSide(const QString& name, const Route& route) {
    Side side{route, route, new PixelView({3, 3}, {})};
    std::erase_if(side.withoutBumps,
                  [](RouteStep leg) { return leg.kind == RouteStep::Kind::Bump; });
    const int moves = static_cast<int>(side.withoutBumps.size());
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

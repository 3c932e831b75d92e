#include "ui/pages/about_page.h"

#include "core/catalog/games.h"
#include "ui/art/tile_set.h"
#include "ui/kit/pixel_view.h"
#include "ui/wording/games.h"

namespace flagday::ui {
namespace {

QWidget* makeCredit(const catalog::GameInfo& game, Look look) {
    const QSize size(ems(6), ems(5));
    auto* picture = new PixelView(size, [&game, look](QSize room) {
        return paintThumbnail(catalog::showcase({game.id, {4, 4}, 3}), room, look);
    });
    picture->setFixedSize(size);
    auto* words = new QVBoxLayout;
    words->addStretch();
    words->addWidget(makeLabel(wording::wordsOf(game.id).name(), TextStyle::Heading));
    words->addWidget(makeParagraph(wording::wordsOf(game.id).credit()));
    words->addStretch();
    QHBoxLayout* row = makeRow({picture});
    row->addLayout(words, 1);
    auto* card = new Card;
    card->body()->addLayout(row);
    return card;
}

} // namespace

AboutPage::AboutPage(Context& context) : Page("about") {
    QVBoxLayout* body = layOutTitled(tr("About Flag Day"), 38);
    body->addWidget(makeParagraph(
        tr("Flag Day %1 brings two Atari 8-bit puzzles to the desktop.").arg(FLAGDAY_VERSION)));
    for (const catalog::GameInfo& game : catalog::games()) {
        body->addWidget(makeCredit(game, context.preferences.look()));
    }
    body->addWidget(makeParagraph(
        tr("The games are their authors' ideas. The code, art, sounds and levels here are this "
           "project's own, and free under the MIT licence. Atari is a trademark of its owner, "
           "which has no part in this project."),
        TextStyle::Quiet));
    body->addWidget(makeParagraph(tr("Made with Qt %1.").arg(qVersion()), TextStyle::Quiet));
    body->addStretch();
}

} // namespace flagday::ui

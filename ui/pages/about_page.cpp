#include "ui/pages/about_page.h"

#include "core/catalog/games.h"
#include "ui/art/tile_set.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/pages/title.h"
#include "ui/wording/games.h"

namespace flagday::ui {
namespace {

QWidget* makeCredit(const catalog::GameInfo& game, Look look) {
    auto* card = new Card;
    card->body()->addWidget(
        new PixelView(
            {6, 4},
            [&game, look](QSize room) {
                return paintThumbnail(catalog::showcase({game.id, {9, 5}, 7}), room, look);
            }),
        1);
    card->body()->addWidget(makeParagraph(wording::wordsOf(game.id).name(), TextStyle::Heading));
    card->body()->addWidget(makeParagraph(wording::wordsOf(game.id).credit()));
    return card;
}

} // namespace

AboutPage::AboutPage(Context& context) : Page("about") {
    QVBoxLayout* body = layOutTitled(tr("About Flag Day"));
    body->addWidget(makeTitle(context.preferences), 1);
    body->addWidget(makeParagraph(
        tr("Flag Day %1 brings two Atari 8-bit puzzles to the desktop.").arg(FLAGDAY_VERSION)));
    QHBoxLayout* credits = makeGrid(13);
    for (const catalog::GameInfo& game : catalog::games()) {
        credits->addWidget(makeCredit(game, context.preferences.look()));
    }
    body->addLayout(credits, 4);
    body->addWidget(makeParagraph(
        tr("The games are their authors' ideas. The code, art, sounds and levels here are this "
           "project's own, and free under the MIT licence. Atari is a trademark of its owner, "
           "which has no part in this project."),
        TextStyle::Quiet));
    body->addWidget(makeParagraph(
        tr("Your scores, boards and settings are in %1").arg(context.preferences.folder())));
    body->addWidget(makeParagraph(
        tr("Made with Qt %1, which is free under the GNU LGPL, version 3. The source of Qt and of "
           "every other library in a download is Debian 12's, at sources.debian.org.")
            .arg(qVersion()),
        TextStyle::Quiet));
    readOut(context, *this, body);
    for (QLabel* label : body->parentWidget()->findChildren<QLabel*>()) {
        label->setAlignment(Qt::AlignCenter);
    }
}

} // namespace flagday::ui

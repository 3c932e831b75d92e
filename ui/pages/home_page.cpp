#include "ui/pages/home_page.h"

#include "ui/art/editor_icons.h"
#include "ui/art/icons.h"
#include "ui/art/library_icons.h"
#include "ui/art/share_icons.h"
#include "ui/games/picked_deal.h"
#include "ui/kit/players.h"
#include "ui/pages/commands.h"
#include "ui/pages/game_card.h"
#include "ui/pages/title.h"
#include "ui/pages/today_card.h"

#include <QScrollArea>

namespace flagday::ui {
namespace {

/// Tells switch and dwell players, who cannot work the page as it is, how to begin.
QWidget* makeWaysIn(const Preferences& preferences) {
    QLabel* note = makeParagraph(HomePage::tr("Playing with one switch? Hold it (Space or a click "
                                              "will do) for 3 seconds, then let go."),
                                 TextStyle::Quiet);
    QPushButton* dwell =
        makeButton(HomePage::tr("Cannot click? Rest the pointer here"), {}, editor_icons::eye);
    styled(dwell, "link")->setObjectName(command::dwellInvitation);
    auto* ways = new QWidget;
    QHBoxLayout* row = makeRow({note, dwell});
    row->setStretch(0, 1);
    ways->setLayout(row);
    const auto inUse = [&preferences] {
        return preferences.get(setting::oneSwitch) || preferences.dwelling() ||
               preferences.get(setting::locked);
    };
    if (inUse()) {
        ways->hide();
    }
    QObject::connect(&preferences, &Preferences::changed, ways,
                     [inUse, ways] { ways->setHidden(inUse()); });
    return ways;
}

} // namespace

HomePage::HomePage(Context& context) : Page("home"), context_(context) {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(ems(1.5), ems(.6), ems(1.5), ems(.6));
    column->setSpacing(ems(.7));
    column->addWidget(makeTitle(context.preferences), 1);

    QHBoxLayout* cards = makeGrid(13);
    for (const catalog::GameInfo& game : catalog::games()) {
        cards->addWidget(cards_.emplace_back(new GameCard(context, game.id)), 1);
    }
    today_ = new TodayCard(context);
    cards->addWidget(today_, 1);
    connect(&context.events, &PageEvents::starsGiven, this, &HomePage::refreshCards);
    connect(&context.time, &Time::dayChanged, this, &HomePage::refreshCards);
    column->addLayout(cards, 7);
    column->addLayout(makePageButtons());
    column->addWidget(makeWaysIn(context.preferences));

    setLayout(makeColumn({scrolling(content)}, 0));
}

void HomePage::enter() {
    refreshCards();
    if (focusWidget() == nullptr) {
        focusOn(cards_.at(static_cast<int>(lastGame(context_.preferences)))->mainButton());
    }
}

void HomePage::refreshCards() {
    std::ranges::for_each(cards_, &GameCard::refresh);
    today_->refresh();
}

QLayout* HomePage::makePageButtons() {
    QHBoxLayout* row = makeRow({nullptr});
    const auto add = [&](const QString& text, Sprite icon, const char* id) {
        QPushButton* button = makeButton(
            text, [this, id] { context_.stage.run(id); }, icon);
        row->addWidget(button);
        return button;
    };
    row->addWidget(makePlayersButton(context_));
    add(tr("Boards"), icons::shelves, command::library);
    add(tr("Design"), editor_icons::pencil, command::design);
    add(tr("Progress"), icons::trophy, command::scores);
    QPushButton* atari = add(tr("Atari"), icons::joystick, command::switchOnAtari);
    QPushButton* settings = add(tr("Settings"), icons::gear, command::settings);
    const auto follow = [this, atari, settings] {
        // The players' button takes the Atari's place, so that Home grows no busier.
        atari->setHidden(!context_.players.others().empty());
        settings->setHidden(context_.preferences.get(setting::locked));
    };
    // Showing a button that has no parent yet would make a window of it.
    atari->setParent(this);
    settings->setParent(this);
    follow();
    connect(&context_.preferences, &Preferences::changed, this, follow);
    connect(&context_.players, &Players::changed, this, follow);
    row->addStretch();
    return row;
}

} // namespace flagday::ui

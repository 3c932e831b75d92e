#include "ui/pages/home_page.h"

#include "ui/art/editor_icons.h"
#include "ui/art/glyphs.h"
#include "ui/art/icons.h"
#include "ui/art/library_icons.h"
#include "ui/pages/commands.h"
#include "ui/pages/game_card.h"

#include <QPainter>
#include <QScrollArea>

namespace flagday::ui {
namespace {

/// The lettering changes colour from line to line, as a display list interrupt would make it.
QImage paintTitle(QSize room, Look look) {
    const QColor white = look.colour(Hue::Grey, 15);
    const QImage flag =
        paintSprite(glyphs::banner, {look.colour(Hue::Red, 8), look.colour(Hue::Blue, 7), white});
    QImage letters = paintSprite(glyphs::title, {white});
    {
        constexpr std::array<std::pair<Hue, int>, 9> bands{{{Hue::Red, 7},
                                                            {Hue::Red, 9},
                                                            {Hue::Red, 11},
                                                            {Hue::Grey, 15},
                                                            {Hue::Grey, 15},
                                                            {Hue::Grey, 14},
                                                            {Hue::Sky, 12},
                                                            {Hue::Sky, 10},
                                                            {Hue::Sky, 8}}};
        QPainter painter(&letters);
        painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
        for (int line = 0; line < letters.height(); ++line) {
            const auto [hue, luminance] = bands.at(line);
            painter.fillRect(0, line, letters.width(), 1, look.colour(hue, luminance));
        }
    }
    constexpr int gap = 5;
    QImage title(flag.width() + gap + letters.width(), flag.height(), flag.format());
    title.fill(Qt::transparent);
    QPainter painter(&title);
    painter.drawImage(0, 0, flag);
    painter.drawImage(flag.width() + gap, 1, letters);
    painter.end();
    const int unit = std::min(room.width() / title.width(), room.height() / title.height());
    return title.scaled(title.size() * std::max(unit, 1));
}

QLabel* makeSwitchNote(const Preferences& preferences) {
    QLabel* note = makeParagraph(
        HomePage::tr("Playing with one switch? Hold it (Space or a click will do) for 3 seconds, "
                     "then let go."),
        TextStyle::Quiet);
    note->setAlignment(Qt::AlignCenter);
    if (preferences.get(setting::oneSwitch)) {
        note->hide();
    }
    QObject::connect(&preferences, &Preferences::changed, note, [&preferences, note] {
        note->setHidden(preferences.get(setting::oneSwitch));
    });
    return note;
}

} // namespace

HomePage::HomePage(Context& context) : Page("home"), context_(context) {
    auto* content = new QWidget;
    content->setMaximumSize(ems(62), ems(44));
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(ems(1), ems(.8), ems(1), ems(.8));
    column->setSpacing(ems(.8));
    column->addWidget(makeTitle(), 1);

    QHBoxLayout* cards = makeRow({});
    cards->setSpacing(ems(1));
    for (const catalog::GameInfo& game : catalog::games()) {
        auto* card = new GameCard(context, game.id);
        cards->addWidget(card, 1);
        if (game.id == lastGame(context.preferences)) {
            focusOn(card->playButton());
        }
    }
    column->addLayout(cards, 7);
    column->addLayout(makeDoors());
    column->addWidget(makeSwitchNote(context.preferences));

    QScrollArea* area = scrolling(content);
    area->setAlignment(Qt::AlignCenter);
    setLayout(makeRow({area}));
    layout()->setContentsMargins({});
}

void HomePage::enter() {
    continue_->setEnabled(!context_.store.rounds.list(1).empty());
}

QWidget* HomePage::makeTitle() {
    auto* title = new PixelView({ems(24), ems(4)}, {});
    title->setAccessibleName("Flag Day");
    title->setMinimumHeight(ems(2.6));
    const auto paint = [this, title] {
        title->setPainter(
            [look = context_.preferences.look()](QSize room) { return paintTitle(room, look); });
    };
    connect(&context_.preferences, &Preferences::changed, title, paint);
    paint();
    return title;
}

QLayout* HomePage::makeDoors() {
    QHBoxLayout* row = makeRow({});
    const auto add = [&](const QString& text, Sprite icon, const char* id) {
        QPushButton* button = makeButton(
            text, [this, id] { context_.stage.run(id); }, icon);
        row->addWidget(button);
        return button;
    };
    continue_ = add(tr("Continue"), icons::clock, command::continueGame);
    add(tr("Boards"), icons::shelves, command::library);
    add(tr("Design"), editor_icons::pencil, command::design);
    add(tr("Scores"), icons::trophy, command::scores);
    add(tr("Settings"), icons::gear, command::settings);
    add(tr("How to play"), icons::help, command::howToPlay);
    return row;
}

} // namespace flagday::ui

#include "ui/pages/game_card.h"

#include "core/storage/scores/rounds.h"
#include "core/storage/scores/scores.h"
#include "ui/art/tile_set.h"
#include "ui/games/pack_progress.h"
#include "ui/games/picked_deal.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/pages/level_prompt.h"
#include "ui/wording/game_words.h"
#include "ui/wording/games.h"

namespace flagday::ui {
namespace {

/// A picture that stands for a button, and so is no control of its own.
class ButtonPicture final : public PixelView {
public:
    explicit ButtonPicture(QPushButton* button) : PixelView({8, 3}, {}), button_(button) {
        setCursor(Qt::PointingHandCursor);
    }

protected:
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { button_->click(); }
    void mousePressEvent(QMouseEvent* /*event*/) override {}

private:
    QPushButton* button_;
};

/// A level without what follows its name in brackets.
QString shortLevelName(GameId game, Size size, int mines) {
    return wording::wordsOf(game).levelName(size, mines).section(" (", 0, 0);
}

void setButtonText(QPushButton* button, QString text) {
    button->setAccessibleName(text);
    button->setText(text.replace("&", "&&"));
}

} // namespace

GameCard::GameCard(Context& context, GameId game)
    : Card(wording::wordsOf(game).name()), context_(context), game_(game),
      main_(styled(makeButton({},
                              [this] {
                                  // Running it may refresh the card, which replaces the function.
                                  const auto next = next_;
                                  next();
                              }),
                   "main")),
      freePlay_(styled(makeButton({},
                                  [this] {
                                      context_.navigator.deal(
                                          PickedDeal(context_.preferences, game_).request());
                                  }),
                       "link")) {
    const QString key = catalog::infoOf(game).key;
    setObjectName(key);
    main_->setObjectName("next." + key);
    freePlay_->setObjectName("free." + key);
    QPushButton* change =
        styled(makeButton(tr("Change"), [this] { askForLevel(context_, game_); }), "link");
    change->setObjectName("change." + key);
    auto* picture = new ButtonPicture(main_);
    // The board is always a small one, so that its art can be read.
    picture->paintWith(context.preferences, [game](QSize room, Look look) {
        return paintThumbnail(catalog::showcase({game, catalog::infoOf(game).onHome.size,
                                                 catalog::infoOf(game).onHome.mines}),
                              room * .9, look);
    });

    body()->addWidget(makeCentred(wording::wordsOf(game).name(), TextStyle::Title));
    body()->addWidget(makeCentred(wording::wordsOf(game).tagline(), TextStyle::Quiet));
    body()->addWidget(picture, 1);
    body()->addWidget(main_);
    body()->addLayout(makeRow({nullptr, freePlay_, change, nullptr}));
    connect(&context.preferences, &Preferences::changed, this, &GameCard::showLevel);
    showLevel();
}

void GameCard::refresh() {
    const std::vector<storage::SavedRound> rounds = context_.store.rounds.list();
    const auto round = std::ranges::find(rounds, game_, &storage::SavedRound::game);
    const PackProgress pack = context_.navigator.progressIn(game_);
    // Someone who goes straight to free play is not pressed to take the lessons.
    const bool playsFreely =
        std::ranges::any_of(context_.store.scores.tables(game_),
                            [](const auto& table) { return table.key.layout.isEmpty(); });
    if (round != rounds.end()) {
        // A lesson goes by its number, and only a game without a title is told by its clock.
        constexpr int longestTitleInEms = 10;
        setButtonText(
            main_,
            tr("Continue %1")
                .arg(round->title.isEmpty()
                         ? wording::joined({shortLevelName(game_, round->size, round->mines),
                                            wording::clockTime(round->elapsed)})
                         : fontMetrics().elidedText(round->title.section(':', 0, 0), Qt::ElideRight,
                                                    ems(longestTitleInEms))));
        next_ = [this, id = round->id] { context_.navigator.continueRound(id); };
    } else if (pack.nextLesson && (pack.solved > 0 || !playsFreely)) {
        setButtonText(main_, QString::fromStdString(pack.nextLesson->title));
        next_ = [this, lesson = *pack.nextLesson] {
            context_.navigator.play(lesson, Origin::Designed);
        };
    } else {
        setButtonText(main_, tr("New game"));
        next_ = [this] { freePlay_->click(); };
    }
}

void GameCard::showLevel() {
    const catalog::DealRequest request = PickedDeal(context_.preferences, game_).request();
    setButtonText(freePlay_,
                  tr("Free play: %1").arg(shortLevelName(game_, request.size, request.mines)));
}

} // namespace flagday::ui

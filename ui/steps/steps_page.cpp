#include "ui/steps/steps_page.h"

#include "core/catalog/first_steps.h"
#include "ui/art/glyphs.h"
#include "ui/board/board_panel.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/stage/control_tree.h"
#include "ui/steps/cheer.h"
#include "ui/wording/game_words.h"

#include <QBoxLayout>
#include <QLabel>

namespace flagday::ui {
namespace {

/// A press this soon after the win would cut the best part short.
constexpr Millis shortestCelebration{3000};
constexpr Millis longestCelebration{7000};

bool isPress(const Action& action) {
    const auto* act = std::get_if<Act>(&action);
    return std::holds_alternative<Step>(action) ||
           (act != nullptr &&
            (act->verb == Verb::Use || act->verb == Verb::Mark || act->verb == Verb::Hold));
}

} // namespace

StepsPage::StepsPage(Context& context, GameId game)
    : Page("firstSteps"), context_(context),
      anyPress_(context.preferences.get(setting::firstStep) == 1),
      snapshot_{catalog::dealFirstSteps(game, context.seeds)},
      game_(catalog::startGame(snapshot_.board, snapshot_.rules)), input_{game_->firstCursor()},
      good_(catalog::goodMoves(snapshot_)), panel_(new BoardPanel(context, *this)),
      face_(new PixelView({4, 4}, {})), words_(makeLabel({}, TextStyle::Title)),
      cheer_(new Cheer(*this, context.time, context.preferences.look(),
                       context.preferences.get(setting::reduceMotion))) {
    setWindowTitle(wording::wordsOf(game).name());
    QVBoxLayout* column = makeColumn({}, .5);
    column->setContentsMargins(ems(1), ems(.6), ems(1), ems(1));
    column->addLayout(makeRow({nullptr, face_, words_, nullptr}));
    column->addWidget(panel_, 1);
    setLayout(column);
    panel_->view().setZoom({Zoom::largestSide});
    focusOn(&panel_->view());
    say(anyPress_ ? tr("Press!") : tr("Choose a move!"), Face::Normal);
    connect(&context.stage, &Stage::deviceChanged, this, &StepsPage::redraw);
    redraw();
}

void StepsPage::handle(const Action& action) {
    if (std::holds_alternative<Back>(action)) {
        emit closeRequested();
    } else if (good_.empty()) {
        if (isPress(action) && context_.time.now() >= wonAt_ + shortestCelebration) {
            emit closeRequested();
        }
    } else if (anyPress_) {
        if (isPress(action)) {
            play(good_.front());
        }
    } else {
        // A flip's stop is the player's own square, so a click there is one too.
        const Picture& picture = panel_->picture();
        const bool onPlayer =
            picture.pointer == Pointer::Player && action == Action(Act{Verb::Use, picture.cursor});
        const Intent intent = game_->interpret(onPlayer ? Act{Verb::Mark} : action, input_);
        const auto* move = std::get_if<Move>(&intent);
        move != nullptr&& std::ranges::count(good_, *move) > 0 ? play(*move) : redraw();
    }
}

std::vector<Choice> StepsPage::choices() {
    if (good_.empty()) {
        return {actionChoice(tr("Choose a game"), Act{Verb::Use})};
    }
    std::vector<Choice> stops;
    for (const Move move : std::span(good_).first(anyPress_ ? 1 : good_.size())) {
        if (hasCell(move.kind)) {
            stops.push_back({.kind = Choice::Kind::Cell,
                             .action = Act{Verb::Use, move.cell},
                             .cells = {move.cell}});
        } else {
            stops.push_back({.kind = Choice::Kind::Cell,
                             .name = tr("Flip").toStdString(),
                             .action = Act{Verb::Mark},
                             .cells = {panel_->picture().cursor}});
        }
    }
    return stops;
}

void StepsPage::play(Move move) {
    const Event event = game_->play(move);
    snapshot_.moves.push_back(move);
    input_.cursor = hasCell(move.kind) ? move.cell : input_.cursor;
    const bool won = game_->outcome() == Outcome::Won;
    good_ = won ? std::vector<Move>() : catalog::goodMoves(snapshot_);
    redraw();
    panel_->showMove(move, false);
    emit context_.events.happened(catalog::gameOf(snapshot_.board), event);
    cheer_->burst(middleOf(panel_->picture().cursor), panel_->height() * .4);
    if (won) {
        celebrate();
    } else {
        const std::array praise{tr("Yes!"), tr("Well done!"), tr("Great!"), tr("Good move!")};
        say(praise.at(snapshot_.moves.size() % praise.size()), Face::Normal);
    }
    emit context_.events.announced(words_->text());
}

void StepsPage::celebrate() {
    say(tr("You won!"), Face::Won);
    wonAt_ = context_.time.now();
    const Size size = catalog::sizeOf(snapshot_.board);
    for (Millis delay = Cheer::burstTime / 2; delay + Cheer::burstTime < longestCelebration;
         delay += Cheer::burstTime / 2) {
        cheer_->burst(middleOf(size.cellAt(context_.seeds.below(size.area()))),
                      panel_->height() * .55, delay);
    }
    homeTime_.setIn(longestCelebration);
}

void StepsPage::leaveIfOnTop() {
    if (context_.stage.surface() == this) {
        emit closeRequested();
    }
}

void StepsPage::redraw() {
    // The scan has a frame of its own. For any other device, the good moves are marked.
    const bool scanned = context_.stage.device() == Device::Switch;
    Overlay overlay;
    panel_->view().item().setCursorFramed(!scanned && !anyPress_ && !good_.empty());
    panel_->setPicture(game_->picture(input_));
    for (const Choice& stop : scanned || good_.empty() ? std::vector<Choice>() : choices()) {
        overlay.marks.push_back({stop.cells.front(), Overlay::Tone::Good});
    }
    panel_->view().setOverlay(std::move(overlay));
}

void StepsPage::say(const QString& words, Face face) {
    words_->setText(words);
    face_->setPainter([face, look = context_.preferences.look()](QSize room) {
        constexpr int faceSide = 13;
        return paintSprite(glyphs::face(face), {look.colour(Hue::Gold, 12), Qt::black, Qt::white},
                           std::max(room.height() / faceSide, 1));
    });
}

QPointF StepsPage::middleOf(Cell cell) const {
    return panel_->mapTo(this, panel_->rectOf(cell).center());
}

} // namespace flagday::ui

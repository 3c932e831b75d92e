#include "ui/library/board_tile.h"

#include "core/catalog/stars.h"
#include "ui/art/library_icons.h"
#include "ui/wording/games.h"
#include "ui/wording/progress.h"

namespace flagday::ui {

namespace {

QImage paintTick(QSize room) {
    return paintSprite(icons::solvedTick, {QPalette().link().color()},
                       std::max(room.width() / 10, 1));
}

} // namespace

BoardTile::BoardTile()
    : cover_(new PixelView({5, 3}, {})), name_(new ElidedLabel),
      size_(styled(new ElidedLabel, "quiet")), result_(makeLabel({}, TextStyle::Warning)),
      tick_(new PixelView({1.4, 1}, paintTick)), stars_(new StarRow) {
    styled(this, "tile");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    styled(name_, "strong")->allowTwoLines();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(ems(.6), ems(.55), ems(.6), ems(.4));
    column->setSpacing(ems(.1));
    column->addWidget(cover_, 1);
    column->addSpacing(ems(.2));
    for (const auto& [words, mark] :
         {std::pair<QWidget*, QWidget*>(name_, tick_), {size_, result_}}) {
        auto* line = new QHBoxLayout;
        line->addWidget(words, 1);
        line->addWidget(mark);
        if (mark == result_) {
            line->addWidget(stars_);
        }
        column->addLayout(line);
    }
}

void BoardTile::setBoard(ShelfBoard board, Look look) {
    board_ = std::move(board);
    const storage::BoardHistory& known = board_.boardHistory;
    const QString size = wording::sizeName(board_.size());
    const QString game = wording::wordsOf(board_.game()).name();
    cover_->setPainter([this, look](QSize room) { return paintCover(board_, room, look); });
    name_->setFullText(board_.number ? wording::numberedTitle(*board_.number, board_.name)
                                     : board_.name);
    size_->setFullText(board_.round ? game : size);
    // Small print cannot be read on the fill of a checked tile.
    size_->setVisible(!isCheckable());
    result_->setText(known.bestTime ? wording::scoreTime(*known.bestTime) : statusText());
    result_->setVisible(!board_.hasStars() && !isCheckable());
    stars_->setStars(known.stars);
    stars_->setVisible(board_.hasStars());
    tick_->setVisible(known.solved && !board_.hasStars());
    setAccessibleName(wording::joined({board_.name, game, size, statusText()}));
}

void BoardTile::setGrade(const QString& grade) {
    size_->setFullText(grade);
    setAccessibleDescription(grade);
}

void BoardTile::setDetail(const QString& text) {
    cover_->setMinimumHeight(ems(9));
    size_->allowTwoLines();
    size_->setFullText(text);
    setAccessibleName(wording::joined({accessibleName(), text}));
}

QString BoardTile::statusText() const {
    if (board_.draft) {
        return tr("Draft");
    }
    if (board_.round) {
        return wording::clockTime(board_.round->elapsed);
    }
    if (board_.hasStars() && board_.boardHistory.solved) {
        return wording::starsName(board_.boardHistory.stars, catalog::mostStars);
    }
    if (const auto best = board_.boardHistory.bestTime) {
        return tr("Solved in %1").arg(wording::scoreTime(*best));
    }
    if (board_.boardHistory.solved) {
        return tr("Solved");
    }
    return board_.unfinished ? tr("Begun") : QString();
}

void BoardTile::focusInEvent(QFocusEvent* event) {
    QPushButton::focusInEvent(event);
    emit focused();
}

} // namespace flagday::ui

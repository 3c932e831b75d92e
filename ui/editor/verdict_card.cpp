#include "ui/editor/verdict_card.h"

#include "ui/art/editor_icons.h"
#include "ui/art/icons.h"
#include "ui/wording/verdicts.h"

#include <QPainter>

namespace flagday::ui {
namespace {

QImage paintBadge(int side, Sprite sign, Hue hue, Look look) {
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(look.colour(hue, 6));
    painter.drawRoundedRect(image.rect(), side / 5., side / 5.);
    drawCrisp(painter, image.rect(), paintSprite(sign, {Qt::white}, std::max(side / 13, 1)));
    return image;
}

} // namespace

VerdictCard::VerdictCard(Context& context, DesignChecker& checker)
    : Card(tr("Mend the board")), context_(context), checker_(checker),
      badge_(new PixelView({}, {})), headline_(new ElidedLabel), text_(makeParagraph({})),
      makeFair_(makeButton(tr("Make it fair"), [&checker] { checker.makeFair(); })),
      findStart_(makeButton(tr("Find a start"), [&checker] { checker.findStart(); })),
      accept_(styled(makeButton(tr("Accept"), [&checker] { checker.accept(); }), "primary")),
      drop_(makeButton(tr("Drop"), [&checker] { checker.dropProposal(); })), buttons_(new QWidget),
      grid_(new QGridLayout) {
    setObjectName("verdict");
    badge_->setFixedSize(ems(2.1), ems(2.1));
    QFont bold = headline_->font();
    bold.setBold(true);
    bold.setPointSizeF(bold.pointSizeF() * 1.15);
    headline_->setFont(bold);
    // Were the card to grow with its words, the board would move under the brush.
    text_->setFixedHeight(ems(3.5));
    text_->setContentsMargins(0, ems(.4), 0, 0);
    text_->setAlignment(Qt::AlignTop);

    buttons_->setLayout(makeRow({nullptr, makeFair_, findStart_, accept_, drop_}));
    buttons_->layout()->setContentsMargins({});
    buttons_->setFixedHeight(accept_->sizeHint().height());
    grid_->setVerticalSpacing(0);
    grid_->setRowMinimumHeight(0, buttons_->height());
    grid_->setColumnStretch(1, 1);
    grid_->addWidget(badge_, 0, 0);
    grid_->addWidget(headline_, 0, 1);
    grid_->addWidget(buttons_, 0, 2);
    grid_->addWidget(text_, 1, 0, 1, 3);
    grid_->addWidget(makeProgressBar(checker.search()), 1, 0, 1, 3, Qt::AlignBottom);
    body()->setContentsMargins(ems(.7), ems(.55), ems(.7), ems(.45));
    body()->addLayout(grid_);

    connect(&checker, &DesignChecker::changed, this, &VerdictCard::redraw);
    redraw();
}

void VerdictCard::resizeEvent(QResizeEvent* /*event*/) {
    const int sideBySide = ems(15) + makeFair_->sizeHint().width() + findStart_->sizeHint().width();
    grid_->removeWidget(buttons_);
    if (width() >= sideBySide) {
        grid_->addWidget(buttons_, 0, 2);
    } else {
        grid_->addWidget(buttons_, 2, 0, 1, 3);
    }
}

VerdictCard::Face VerdictCard::face() const {
    if (const auto& proposal = checker_.proposal()) {
        return {tr("How about this?"), wording::describe(*proposal), icons::bulb, Hue::Sky};
    }
    if (checker_.search().running()) {
        return {tr("Searching…"), {}, editor_icons::waiting, Hue::Sky};
    }
    const auto& verdict = checker_.verdict();
    if (!verdict) {
        return {tr("Checking…"), {}, editor_icons::waiting, Hue::Grey};
    }
    const auto with = [&](Sprite sign, Hue hue) {
        return Face{wording::headline(*verdict), wording::describe(*verdict), sign, hue};
    };
    switch (verdict->fairness()) {
    case catalog::Fairness::Fair: return with(editor_icons::tick, Hue::Green);
    case catalog::Fairness::Unfair: return with(editor_icons::cross, Hue::Red);
    case catalog::Fairness::Undecided: return with(icons::help, Hue::Gold);
    case catalog::Fairness::Invalid: break;
    }
    return with(editor_icons::pencil, Hue::Grey);
}

void VerdictCard::redraw() {
    const Face shown = face();
    const bool news = shown.headline != headline_->accessibleName();
    headline_->setFullText(shown.headline);
    text_->setText(shown.text);
    badge_->setPainter([shown, look = context_.preferences.look()](QSize room) {
        return paintBadge(room.height(), shown.sign, shown.hue, look);
    });

    const bool proposing = checker_.proposal() || checker_.search().running();
    const bool fair =
        checker_.verdict() && checker_.verdict()->fairness() == catalog::Fairness::Fair;
    makeFair_->setVisible(!proposing && !fair);
    findStart_->setVisible(!proposing && !fair);
    accept_->setVisible(checker_.proposal().has_value());
    drop_->setVisible(proposing);
    if (news && !shown.text.isEmpty() && isVisible()) {
        emit context_.events.announced(shown.headline + '\n' + shown.text);
    }
}

} // namespace flagday::ui

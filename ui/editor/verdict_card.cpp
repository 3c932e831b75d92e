#include "ui/editor/verdict_card.h"

#include "ui/art/editor_icons.h"
#include "ui/art/icons.h"
#include "ui/editor/commands.h"
#include "ui/kit/stage/stage.h"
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

VerdictCard::VerdictCard(Context& context, DesignChecker& checker, GameId game)
    : Card(tr("Mend the board")), context_(context), checker_(checker),
      badge_(new PixelView({}, {})), headline_(makeParagraph({}, TextStyle::Heading)),
      text_(makeParagraph({})),
      makeFair_(makeButton(tr("Make it fair"), [&checker] { checker.makeFair(); })),
      findStart_(makeButton(tr("Find a start"), [&checker] { checker.findStart(); })),
      accept_(styled(makeButton(tr("Accept"), [&checker] { checker.accept(); }), "primary")),
      another_(makeButton(tr("Another"), [&checker] { checker.proposeAnother(); })),
      drop_(makeButton(tr("Drop"), [&checker] { checker.dropProposal(); })),
      fewestClues_(makeIconButton(editor_icons::eye, tr("Fewest clues"),
                                  [&context] { context.stage.run(command::fewestClues); })),
      path_(makeIconButton(editor_icons::path, tr("Solve path"),
                           [&context] { context.stage.run(command::solvePath); })),
      proofs_(makeButton(tr("Proofs"), [&context] { context.stage.run(command::proofs); })),
      hasClues_(catalog::kitOf(game).hasClues()) {
    setObjectName("verdict");
    badge_->setFixedSize(ems(2.1), ems(2.1));
    text_->setAlignment(Qt::AlignTop);
    auto* heading = new QHBoxLayout;
    heading->addWidget(badge_);
    heading->addWidget(headline_, 1);
    QHBoxLayout* top = makeRow({});
    top->addLayout(heading);
    top->addStretch();
    top->addLayout(
        makeRow({makeFair_, findStart_, proofs_, fewestClues_, path_, accept_, another_, drop_}));
    body()->setContentsMargins(ems(.7), ems(.45), ems(.7), ems(.3));
    body()->setSpacing(ems(.25));
    body()->addLayout(top);
    body()->addWidget(text_, 1);
    body()->addWidget(legend_, 1);
    path_->setCheckable(true);
    body()->addWidget(makeProgressBar(checker.search()));

    connect(&checker, &DesignChecker::changed, this, &VerdictCard::redraw);
    redraw();
}

int VerdictCard::steadyHeight(int width) const {
    if (hasClues_) {
        return ems(width >= ems(50) ? 6.6 : width >= ems(42) ? 7.8 : 10);
    }
    return ems(width >= ems(56) ? 5.6 : width >= ems(36) ? 6.6 : 10);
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
    const bool news = shown.headline != headline_->text();
    headline_->setText(shown.headline);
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
    another_->setVisible(checker_.hasAnother());
    drop_->setVisible(proposing);
    fewestClues_->setVisible(hasClues_ && !proposing);
    // Beside the two that mend the board, there is room only for its icon.
    fewestClues_->setText(fair ? ' ' + fewestClues_->accessibleName() + ' ' : QString());
    path_->setVisible(hasClues_ && !proposing);
    path_->setChecked(checker_.showsPath());
    const sweeper::SolvePath* path = checker_.shownPath();
    text_->setVisible(path == nullptr);
    legend_->setVisible(path != nullptr);
    proofs_->setVisible(path != nullptr && fair);
    if (path != nullptr) {
        legend_->explain(*path, context_.preferences.look());
    }
    if (news && !shown.text.isEmpty() && isVisible()) {
        emit context_.events.announced(shown.headline + '\n' + shown.text);
    }
}

} // namespace flagday::ui

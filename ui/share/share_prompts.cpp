#include "ui/share/share_prompts.h"

#include "ui/art/share_icons.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/share/export_actions.h"
#include "ui/wording/card_words.h"
#include "ui/wording/errors/export_errors.h"
#include "ui/wording/exports.h"

namespace flagday::ui {

QLayout* SharePrompt::makeCardColumn(const catalog::Puzzle& puzzle) {
    const QImage card = formats::drawCard(puzzle, wording::cardWords(puzzle));
    auto* picture = new PixelView({12, 28. * card.height() / card.width()}, [card](QSize room) {
        return card.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    });
    picture->setAccessibleName(tr("Board card"));
    auto* column = new QVBoxLayout;
    column->addWidget(picture, 1);
    column->addWidget(makeParagraph(tr("The card and the code show nothing of the solution. A "
                                       "friend pastes either into Flag Day and plays."),
                                    TextStyle::Quiet));
    const QString losses = wording::describe(formats::lossesOf({{puzzle}}, formats::Format::Card));
    if (!losses.isEmpty()) {
        column->addWidget(makeParagraph(losses, TextStyle::Warning));
    }
    return column;
}

SharePrompt::SharePrompt(Context& context, const catalog::Puzzle& puzzle,
                         const std::vector<ShareButton>& buttons)
    : Prompt(tr("Share this board"), {}, 47) {
    setObjectName("share");
    auto* ways = new QVBoxLayout;
    ways->setSpacing(ems(.35));
    for (const auto& [id, icon] : buttons) {
        QPushButton* button = makeButton(
            plainText(CommandTable::textOf(context.commands.find(id)->spec)),
            [&context, command = id] { context.stage.run(command); }, icon);
        button->setObjectName(id);
        ways->addWidget(styled(button, "entry"));
    }
    ways->addStretch();
    QHBoxLayout* row = makeRow({});
    row->setSpacing(ems(1));
    row->addLayout(makeCardColumn(puzzle), 1);
    row->addLayout(ways);
    body()->addLayout(row);
    styled(addAnswer(tr("Close")), "");
    focusOn(ways->itemAt(0)->widget());
}

ForeignPrompt::ForeignPrompt(Context& context, const catalog::Puzzle& puzzle)
    : Prompt(tr("For other programs"), {}, 42) {
    using formats::Format;
    setObjectName("foreign");
    auto* rows = new QGridLayout;
    rows->setSpacing(ems(.7));
    rows->setColumnStretch(1, 1);
    const auto add = [&](Format format, const QString& text) {
        const bool file = !formats::extensionOf(format).isEmpty();
        const auto send = [this, &context, puzzle, format, file] {
            emit closeRequested();
            file ? saveAs(context, puzzle, format) : copyAs(context, puzzle, format);
        };
        QString losses = wording::describe(formats::lossesOf({{puzzle}}, format));
        if (const auto written = formats::write({{puzzle}}, format); !written) {
            losses = wording::describe(written.error());
        } else if (losses.isEmpty()) {
            losses = tr("Nothing is dropped.");
        }
        QPushButton* button = makeButton(text, send, file ? icons::intoTray : icons::twoSheets);
        button->setAccessibleDescription(losses);
        const int row = rows->count() / 2;
        rows->addWidget(styled(button, "entry"), row, 0);
        rows->addWidget(makeParagraph(losses, TextStyle::Quiet), row, 1);
    };
    add(Format::Mbf, tr("Save an MBF file"));
    add(Format::HexMbf, tr("Copy as hex MBF"));
    add(Format::Ptt, tr("Copy a PTT link"));
    add(Format::Tatham, tr("Copy a Tatham game ID"));
    add(Format::Spoilers, tr("Copy as chat spoilers"));
    body()->addLayout(rows);
    styled(addCancel(), "");
    focusOn(rows->itemAt(0)->widget());
}

} // namespace flagday::ui

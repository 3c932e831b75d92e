#include "ui/editor/name_bar.h"

#include "core/formats/labels.h"
#include "core/formats/limits.h"
#include "ui/art/editor_icons.h"
#include "ui/art/icons.h"
#include "ui/board/board_panel.h"
#include "ui/editor/commands.h"
#include "ui/kit/stage/screen_keyboard.h"

#include <QLineEdit>

namespace flagday::ui {
namespace {

std::string labelIn(const QLineEdit* field) {
    return formats::cleanLabel(field->text().toStdString()).toStdString();
}

/// Leaves a field alone that differs only by a space that was just typed.
void showLabel(QLineEdit* field, const std::string& label) {
    if (labelIn(field) != label) {
        field->setText(QString::fromStdString(label));
        field->setCursorPosition(0);
    }
}

} // namespace

NameBar::NameBar(Context& context, Design& design)
    : design_(design), title_(makeField(tr("Title"), &edit::Draft::title)),
      author_(makeField(tr("Author"), &edit::Draft::author)) {
    setAccessibleName(tr("Name, test, save and share"));
    ScreenKeyboard::rememberEntries(context.preferences, title_, "titles");
    ScreenKeyboard::rememberEntries(context.preferences, author_, "names");
    Stage& stage = context.stage;
    const auto commandButton = [&stage](const QString& text, const char* id, Sprite icon) {
        return makeButton(
            text, [&stage, id] { stage.run(id); }, icon);
    };
    QHBoxLayout* row = makeRow(
        {makeIconButton(icons::left, tr("Back"), [&stage] { stage.back(); }), title_, author_,
         styled(commandButton(tr("Test"), command::testPlay, icons::play), "primary"),
         commandButton(tr("Save"), command::saveDesign, editor_icons::save),
         makeShareButton(stage)});
    row->setStretch(1, 3);
    row->setStretch(2, 2);
    row->setContentsMargins({});
    row->setSpacing(ems(.35));
    setLayout(row);

    connect(author_, &QLineEdit::textEdited, this, [&context](const QString& author) {
        context.preferences.setValue(setting::authorName, author);
    });
    connect(&design, &Design::changed, this, &NameBar::showDesign);
    showDesign();
}

QLineEdit* NameBar::makeField(const QString& name, std::string edit::Draft::*label) {
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    field->setPlaceholderText(name);
    field->setMaxLength(formats::maxLabelLength);
    connect(field, &QLineEdit::textEdited, this, [this, field, label] {
        design_.change([&](edit::Editor& editor) { editor.setLabel(label, labelIn(field)); });
    });
    connect(field, &QLineEdit::returnPressed, this, &NameBar::typingDone);
    return field;
}

void NameBar::showDesign() {
    showLabel(title_, design_.draft().title);
    showLabel(author_, design_.draft().author);
}

} // namespace flagday::ui

#include "ui/kit/screen_keyboard.h"

#include "ui/art/icons.h"

#include <QAction>
#include <QLineEdit>

namespace flagday::ui {
namespace {

constexpr Sprite keyboardIcon{R"(
###########
#.........#
#.#.#.#.#.#
#.........#
#..#####..#
#.........#
###########
)"};

} // namespace

ScreenKeyboard::ScreenKeyboard(QLineEdit* field)
    : Prompt(field->accessibleName(), {}, 30), draft_(new QLineEdit(field->text())),
      shift_(makeToggle(tr("Capitals"), false, [this](bool on) { setCapitals(on); })) {
    setObjectName("keyboard");
    draft_->setMaxLength(field->maxLength());
    draft_->setEnabled(false);
    body()->addWidget(draft_);

    //: The keys of the on-screen keyboard, with a space between rows of up to eight.
    const QString layout = tr("abcdefgh ijklmnop qrstuvwx yz.,-'!? 01234567 89&#_()+");
    // As one group, these keep the top of the scan short enough for two presses a letter.
    auto* signs = new QWidget;
    signs->setAccessibleName(tr("Digits and signs"));
    auto* signRows = new QVBoxLayout(signs);
    signRows->setContentsMargins({});
    signRows->setSpacing(body()->spacing());
    for (const QString& characters : layout.split(' ')) {
        (characters.front().isLetter() ? body() : signRows)->addWidget(makeKeyRow(characters));
    }
    body()->addWidget(signs);
    QPushButton* erase = makeButton(tr("Erase"), [this] { draft_->backspace(); });
    erase->setAutoRepeat(true);
    auto* editing = new QWidget;
    editing->setAccessibleName(tr("Space and corrections"));
    editing->setLayout(makeRow({makeButton(tr("Space"), [this] { type(" "); }), erase,
                                makeButton(tr("Clear"),
                                           [this] {
                                               draft_->clear();
                                               setCapitals(true);
                                           }),
                                shift_}));
    editing->layout()->setContentsMargins({});
    body()->addWidget(editing);

    addAnswer(tr("Done"), [this, target = QPointer(field)] {
        if (target) {
            target->setText(draft_->text());
            emit target->textEdited(target->text());
            emit target->editingFinished();
        }
    });
    addCancel();
    setCapitals(draft_->text().isEmpty());
    focusOn(letters_.first());
}

void ScreenKeyboard::addOpener(QLineEdit* field, const std::function<void()>& open) {
    if (field->isEnabled() && field->actions().isEmpty()) {
        auto* opener = new QAction(icons::icon(keyboardIcon), tr("On-screen keyboard"), field);
        connect(opener, &QAction::triggered, field, open);
        field->addAction(opener, QLineEdit::TrailingPosition);
    }
}

QWidget* ScreenKeyboard::makeKeyRow(const QString& characters) {
    auto* row = new QWidget;
    row->setAccessibleName(tr("Keys %1 to %2").arg(characters.front(), characters.back()));
    row->setLayout(makeRow({}));
    row->layout()->setContentsMargins({});
    for (const QChar character : characters) {
        QPushButton* key =
            styled(makeButton(character,
                              [this, character] {
                                  type(shift_->isChecked() ? character.toUpper() : character);
                              }),
                   "icon");
        row->layout()->addWidget(key);
        if (character.isLetter()) {
            letters_ << key;
        }
    }
    return row;
}

void ScreenKeyboard::type(const QString& text) {
    draft_->insert(text);
    setCapitals(false);
}

void ScreenKeyboard::setCapitals(bool capitals) {
    shift_->setChecked(capitals);
    for (QPushButton* key : letters_) {
        const QChar letter = key->accessibleName().front();
        key->setText(capitals ? letter.toUpper() : letter);
    }
}

} // namespace flagday::ui

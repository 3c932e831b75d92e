#include "ui/kit/stage/screen_keyboard.h"

#include "ui/art/icons.h"
#include "ui/kit/stage/control_tree.h"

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

constexpr const char* earlierEntries = "earlierEntries";
constexpr int mostEntriesKept = 20;
constexpr int mostEntriesOffered = 3;

/// A key costs a step for each row above it and each key before it, so they are dealt out along
/// the diagonals.
QStringList rowsByCost(const QString& commonestFirst) {
    QStringList rows;
    qsizetype row = 0;
    for (const QChar character : commonestFirst) {
        if (row == rows.size()) {
            rows << character;
            row = 0;
        } else {
            rows[row++] += character;
        }
    }
    return rows;
}

} // namespace

ScreenKeyboard::ScreenKeyboard(QLineEdit* field, bool scanned)
    : Prompt(field->accessibleName(), {}, scanned ? 46 : 30), draft_(new QLineEdit(field->text())),
      shift_(makeToggle(tr("Capitals"), false, [this](bool on) { setCapitals(on); })),
      earlier_(field->property(earlierEntries).toStringList()) {
    setObjectName("keyboard");
    draft_->setMaxLength(field->maxLength());
    draft_->setEnabled(false);
    offers_->setAccessibleName(tr("Entered before"));
    offers_->setLayout(makeRow({}));
    offers_->setMinimumHeight(earlier_.isEmpty() ? 0 : ems(2.3));
    body()->addWidget(draft_);
    body()->addWidget(offers_);

    //: The keys of the on-screen keyboard, with a space between rows of up to eight.
    const QString layout = tr("abcdefgh ijklmnop qrstuvwx yz.,-'!? 01234567 89&#_()+");
    //: Every letter and the space, the commonest in a dictionary first.
    const QString commonest = tr("eariotn slcudpmhgbfywkvxzjq");
    QVBoxLayout* letters = makeColumn({}, .35);
    // As one group, these keep the top of the scan short enough for two presses a letter.
    auto* signs = new QWidget;
    signs->setAccessibleName(tr("Digits and signs"));
    signs->setLayout(makeColumn({}, .35));
    for (const QString& characters : scanned ? rowsByCost(commonest) : QStringList()) {
        groups_ << makeKeyRow(characters);
        static_cast<QHBoxLayout*>(groups_.last()->layout())->addStretch();
    }
    for (QString characters : layout.split(' ')) {
        characters.removeIf([&](QChar one) { return scanned && commonest.contains(one); });
        if (!scanned && characters.front().isLetter()) {
            groups_ << makeKeyRow(characters);
        } else if (!characters.isEmpty()) {
            signs->layout()->addWidget(makeKeyRow(characters));
        }
    }
    for (QWidget* row : std::as_const(groups_)) {
        letters->addWidget(row);
    }
    groups_ << makeEditingRow() << signs;
    QBoxLayout* keys = scanned ? static_cast<QBoxLayout*>(makeRow({})) : makeColumn({}, .35);
    keys->addLayout(letters);
    keys->addLayout(makeColumn({groups_[groups_.size() - 2], signs, nullptr}, .35));
    body()->addLayout(keys);

    // The field follows each letter, so that only Cancel takes the typing back.
    const auto enter = [target = QPointer(field)](const QString& text) {
        if (target) {
            target->setText(text);
            emit target->textEdited(text);
        }
    };
    connect(draft_, &QLineEdit::textChanged, this, enter);
    done_ = addAnswer(tr("Done"), [target = QPointer(field)] {
        if (target) {
            emit target->editingFinished();
        }
    });
    cancel_ = addAnswer(Prompt::tr("Cancel"),
                        [this, before = field->text()] { draft_->setText(before); });
    connect(draft_, &QLineEdit::textChanged, this, &ScreenKeyboard::offerEarlier);
    offerEarlier();
    setCapitals(draft_->text().isEmpty());
    focusOn(letters_.first());
}

std::vector<Choice> ScreenKeyboard::choices() {
    QWidgetList order{offers_};
    order << groups_ << cancel_;
    order.insert(draft_->text().isEmpty() ? order.size() - 1 : 0, done_);
    std::vector<Choice> stops;
    for (QWidget* part : std::as_const(order)) {
        std::ranges::move(choicesOf(part), std::back_inserter(stops));
    }
    if (!draft_->text().isEmpty()) {
        stops.front().name = tr("Done: %1").arg(draft_->text()).toStdString();
    }
    addScrollStop(stops);
    return stops;
}

void ScreenKeyboard::rememberEntries(Preferences& preferences, QLineEdit* field,
                                     const QString& kind) {
    const QString key = "entered/" + kind;
    field->setProperty(earlierEntries, preferences.value(key).toStringList());
    connect(field, &QLineEdit::editingFinished, &preferences, [&preferences, field, key] {
        QStringList entries = preferences.value(key).toStringList();
        entries.prepend(field->text().simplified());
        entries.removeAll("");
        entries.removeDuplicates();
        preferences.setValue(key, entries.mid(0, mostEntriesKept));
        field->setProperty(earlierEntries, preferences.value(key));
    });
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
    QStringList names;
    row->setLayout(makeRow({}));
    row->layout()->setContentsMargins({});
    for (const QChar character : characters) {
        names << (character.isSpace() ? tr("Space") : QString(character));
        QPushButton* key =
            styled(makeButton(names.last(),
                              [this, character] {
                                  type(shift_->isChecked() ? character.toUpper() : character);
                              }),
                   "icon");
        key->setMinimumWidth(ems(2.3));
        row->layout()->addWidget(key);
        if (character.isLetter()) {
            letters_ << key;
        }
    }
    row->setAccessibleName(names.join(", "));
    return row;
}

QWidget* ScreenKeyboard::makeEditingRow() {
    QPushButton* erase = makeButton(tr("Erase"), [this] { draft_->backspace(); });
    erase->setAutoRepeat(true);
    QPushButton* clear = makeButton(tr("Clear"), [this] {
        draft_->clear();
        setCapitals(true);
    });
    auto* row = new QWidget;
    row->setAccessibleName(tr("Space and corrections"));
    row->setLayout(makeRow({erase, clear, makeButton(tr("Space"), [this] { type(" "); }), shift_}));
    return row;
}

void ScreenKeyboard::offerEarlier() {
    clearLayout(offers_->layout());
    for (const QString& entry : std::as_const(earlier_)) {
        if (entry != draft_->text() && entry.startsWith(draft_->text(), Qt::CaseInsensitive) &&
            offers_->layout()->count() < mostEntriesOffered) {
            offers_->layout()->addWidget(
                makeButton(fontMetrics().elidedText(entry, Qt::ElideRight, ems(9)), [this, entry] {
                    draft_->setText(entry);
                    setCapitals(false);
                }));
        }
    }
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

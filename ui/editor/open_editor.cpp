#include "ui/editor/open_editor.h"

#include "core/edit/transforms.h"
#include "core/formats/draft_text.h"
#include "core/formats/labels.h"
#include "ui/art/tile_set.h"
#include "ui/editor/editor_page.h"
#include "ui/kit/pixel_view.h"
#include "ui/wording/games.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

struct EditorDoor {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::EditorDoor)
};

bool hasUnsavedWorkOpen(const Context& context, GameId game) {
    const auto* open = context.stage.findChild<EditorPage*>();
    return open != nullptr && open->design().game() == game && open->design().editor().isModified();
}

/// A draft that was kept for later, or that a crash left behind.
std::optional<edit::Draft> leftoverDraft(Context& context, GameId game) {
    const auto stored = formats::readDraft(context.store.drafts.load(game).value_or(QByteArray()));
    return stored ? std::optional(stored->draft) : std::nullopt;
}

void resumeDraft(Context& context, GameId game, const edit::Draft& draft) {
    context.stage.open(
        new EditorPage(context, {game, edit::Editor(draft, edit::Editor::Saved::No)}));
}

/// The store has room for one draft of each game, so a leftover must be dealt with first.
void startPastLeftover(Context& context, GameId game, const edit::Draft& draft,
                       std::optional<storage::BoardId> inLibrary) {
    const auto start = [=, &context] {
        context.stage.open(new EditorPage(context, {game, edit::Editor(draft), inLibrary}));
    };
    const auto leftover = leftoverDraft(context, game);
    if (!leftover) {
        start();
        return;
    }
    auto* prompt = new Prompt(EditorDoor::tr("You have an unsaved draft"),
                              EditorDoor::tr("One draft of %1 is kept at a time. Starting on "
                                             "another board discards it.")
                                  .arg(wording::wordsOf(game).name()));
    prompt->setObjectName("leftoverDraft");
    prompt->addAnswer(EditorDoor::tr("Open the draft"),
                      [=, &context] { resumeDraft(context, game, *leftover); });
    prompt->addAnswer(EditorDoor::tr("Discard it"), [=, &context] {
        context.store.drafts.discard(game);
        start();
    });
    prompt->addCancel();
    context.stage.ask(prompt);
}

/// Work in an open editor may become the leftover, so that is left first.
void startDraft(Context& context, GameId game, const edit::Draft& draft,
                std::optional<storage::BoardId> inLibrary) {
    const auto start = [=, &context] { startPastLeftover(context, game, draft, inLibrary); };
    if (hasUnsavedWorkOpen(context, game)) {
        context.stage.goHome(start);
    } else {
        start();
    }
}

void startBlank(Context& context, GameId game) {
    edit::Draft draft = catalog::blankDraft(catalog::kitOf(game).firstSize);
    const QString name = context.preferences.value(setting::playerName).toString();
    draft.author = formats::cleanLabel(name.toStdString()).toStdString();
    startDraft(context, game, draft, std::nullopt);
}

edit::Draft sampleDraft(GameId game) {
    const catalog::DraftKit kit = catalog::kitOf(game);
    Random random(1);
    return edit::randomlyFilled(catalog::blankDraft(kit.firstSize), kit.fillPercent,
                                edit::Symmetry::FourWay, random);
}

QWidget* makeGameDoor(Context& context, Prompt* prompt, GameId game) {
    const auto leftover =
        hasUnsavedWorkOpen(context, game) ? std::nullopt : leftoverDraft(context, game);
    const Picture picture =
        catalog::pictureOf(game, leftover.value_or(sampleDraft(game)), catalog::DraftView::Layout);
    auto* thumbnail =
        new PixelView({ems(14), ems(9)}, [picture, look = context.preferences.look()](QSize room) {
            return paintThumbnail(picture, room, look);
        });
    thumbnail->setFixedHeight(ems(9));

    auto* door = styled(new Card(wording::wordsOf(game).name()), "well");
    door->body()->addWidget(makeLabel(wording::wordsOf(game).name(), TextStyle::Strong));
    door->body()->addWidget(thumbnail);
    const auto add = [&](const QString& text, const char* name, std::function<void()> open) {
        QPushButton* button = makeButton(text, [prompt, open = std::move(open)] {
            emit prompt->closeRequested();
            open();
        });
        button->setObjectName(QString("%1.%2").arg(name, catalog::infoOf(game).key));
        button->setAccessibleName(wording::joined({text, wording::wordsOf(game).name()}));
        door->body()->addWidget(button);
        return button;
    };
    if (leftover) {
        styled(add(EditorDoor::tr("Go on with your draft"), "draft",
                   [=, &context] { resumeDraft(context, game, *leftover); }),
               "primary");
    }
    add(EditorDoor::tr("New board"), "new", [&context, game] { startBlank(context, game); });
    door->body()->addStretch();
    return door;
}

class GameChooser final : public Prompt {
public:
    explicit GameChooser(Context& context) : Prompt(EditorDoor::tr("Design a board"), {}, 36) {
        setObjectName("design");
        QHBoxLayout* doors = makeRow({});
        for (const catalog::GameInfo& game : catalog::games()) {
            doors->addWidget(makeGameDoor(context, this, game.id), 1);
        }
        body()->addLayout(doors);
        styled(addCancel(), "");
        focusOn(doors->itemAt(0)->widget()->findChild<QPushButton*>());
    }
};

} // namespace

void editPuzzle(Context& context, const catalog::Puzzle& puzzle,
                std::optional<storage::BoardId> inLibrary) {
    startDraft(context, catalog::gameOf(puzzle.board), catalog::draftOf(puzzle), inLibrary);
}

void designNew(Context& context) {
    context.stage.ask(new GameChooser(context));
}

} // namespace flagday::ui

#include "ui/editor/open_editor.h"

#include "core/edit/transforms.h"
#include "core/formats/labels.h"
#include "ui/art/tile_set.h"
#include "ui/editor/editor_page.h"
#include "ui/editor/target_file.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/wording/games.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

struct OpenEditor {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::OpenEditor)
};

/// The board as its save target has it now, with any new title.
std::optional<catalog::Puzzle> boardAt(Context& context, const storage::SaveTarget& target) {
    if (!target.board) {
        return boardInTargetFile(target.file);
    }
    const auto own = context.store.library.board(*target.board);
    return own ? std::optional(own->puzzle) : std::nullopt;
}

void openSaved(Context& context, storage::KeptDraft work) {
    context.stage.open(new EditorPage(context, {std::move(work), edit::Editor::Saved::Yes}));
}

edit::Draft sampleDraft(GameId game) {
    const catalog::DraftKit kit = catalog::kitOf(game);
    Random random(1);
    return edit::randomlyFilled(catalog::blankDraft(kit.firstSize), kit.fillPercent,
                                edit::Symmetry::FourWay, random);
}

QWidget* makeGameChoice(Context& context, Prompt* prompt, GameId game) {
    const auto latest = context.store.drafts.page({.game = game}, 0, 1);
    const Picture picture =
        catalog::pictureOf(game, latest.empty() ? sampleDraft(game) : latest.front().draft,
                           catalog::DraftView::Layout);
    auto* thumbnail =
        new PixelView({8, 8}, [picture, look = context.preferences.look()](QSize room) {
            return paintThumbnail(picture, room, look);
        });

    auto* door = styled(new Card(wording::wordsOf(game).name()), "well");
    door->body()->addWidget(makeParagraph(wording::wordsOf(game).name(), TextStyle::Strong));
    thumbnail->setProperty(ornament, true);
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
    if (!latest.empty()) {
        styled(add(OpenEditor::tr("Go on with your draft"), "draft",
                   [&context, id = latest.front().id] { resumeDraft(context, id); }),
               "primary");
    }
    add(OpenEditor::tr("New board"), "new", [&context, game] { designBlank(context, game); });
    door->body()->addStretch();
    return door;
}

class GameChooser final : public Prompt {
public:
    explicit GameChooser(Context& context) : Prompt(OpenEditor::tr("Design a board"), {}, 36) {
        setObjectName("design");
        QHBoxLayout* doors = makeRow({});
        for (const catalog::GameInfo& game : catalog::games()) {
            doors->addWidget(makeGameChoice(context, this, game.id), 1);
        }
        body()->addLayout(doors);
        if (const int drafts = context.store.drafts.count(); drafts > 1) {
            body()->addWidget(makeParagraph(
                OpenEditor::tr("You have %n draft(s). All are in My boards.", nullptr, drafts),
                TextStyle::Quiet));
        }
        styled(addCancel(), "");
        focusOn(doors->itemAt(0)->widget()->findChild<QPushButton*>());
    }
};

} // namespace

void editPuzzle(Context& context, const catalog::Puzzle& puzzle,
                const storage::SaveTarget& target) {
    const auto before = boardAt(context, target);
    const bool atHome = before && before->board == puzzle.board;
    // Leaving an open editor may save to this very save target, which is therefore read again after
    // that.
    context.stage.leave(EditorPage::name, [=, &context] {
        const auto there = atHome ? boardAt(context, target) : std::nullopt;
        const catalog::Puzzle& opened = there ? *there : puzzle;
        openSaved(context, {.game = catalog::gameOf(opened.board),
                            .draft = catalog::draftOf(opened),
                            .target = there ? target : storage::SaveTarget(),
                            .targetTitle = opened.title,
                            .targetDigest =
                                there ? digestOfTarget(context.store.library, target) : QString()});
    });
}

void resumeDraft(Context& context, const storage::DraftId& id) {
    const auto* open = static_cast<EditorPage*>(context.stage.pageNamed(EditorPage::name));
    if (open != nullptr && open->design().id() == id) {
        context.stage.backTo(open);
    } else if (auto kept = context.store.drafts.load(id)) {
        context.stage.open(new EditorPage(context, {*std::move(kept), edit::Editor::Saved::No}));
    } else {
        context.stage.notify(OpenEditor::tr("That draft is no longer there."));
    }
}

void designBlank(Context& context, GameId game) {
    edit::Draft draft = catalog::blankDraft(catalog::kitOf(game).firstSize);
    const QVariant author = context.preferences.value(setting::authorName);
    const QString name =
        (author.isValid() ? author : context.preferences.value(setting::playerName)).toString();
    draft.author = formats::cleanLabel(name.toStdString()).toStdString();
    openSaved(context, {.game = game, .draft = std::move(draft)});
}

void offerRecoveredDrafts(Context& context) {
    const std::vector<storage::KeptDraft> drafts = context.store.drafts.takeRecovered();
    if (drafts.empty()) {
        return;
    }
    const QString news =
        OpenEditor::tr("Flag Day ended with unsaved work in the editor. It is kept "
                       "as %n draft(s) in My boards.",
                       nullptr, static_cast<int>(drafts.size()));
    if (!context.stage.atHome()) {
        context.stage.notify(news);
        return;
    }
    auto* prompt = new Prompt(OpenEditor::tr("Your work was recovered"), news);
    prompt->setObjectName("recovered");
    prompt->addAnswer(drafts.size() == 1 ? OpenEditor::tr("Go on with your draft")
                                         : OpenEditor::tr("Go on with the latest"),
                      [&context, id = drafts.back().id] { resumeDraft(context, id); });
    prompt->addAnswer(OpenEditor::tr("Later"));
    context.stage.ask(prompt);
}

void designNew(Context& context) {
    context.stage.ask(new GameChooser(context));
}

} // namespace flagday::ui

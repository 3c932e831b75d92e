#include "ui/editor/tool_panel.h"

#include "core/edit/transforms.h"
#include "ui/art/editor_icons.h"
#include "ui/art/share_icons.h"
#include "ui/art/tile_set.h"
#include "ui/editor/board_prompts.h"
#include "ui/editor/commands.h"
#include "ui/editor/pen_commands.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/wording/games.h"
#include "ui/wording/verdicts.h"

#include <QPainter>

namespace flagday::ui {
namespace {

constexpr int shelfColumns = 5;
constexpr double swatchSideInEms = 1.8;

QIcon swatchOf(GameId game, catalog::BrushInfo info, Look look, double ratio) {
    // Twice the size, because the icon grows with the window.
    const TileSet tiles(2 * qRound(ems(swatchSideInEms) * ratio), look);
    QImage image = tiles.image(info.tile);
    QPainter painter(&image);
    const Pointer start =
        catalog::pictureOf(game, catalog::blankDraft({1, 1}), catalog::DraftView::Layout).pointer;
    if (info.brush == edit::Brush::Start) {
        painter.drawImage(0, 0, tiles.pointer(start, false));
    } else if (info.brush == edit::Brush::Show || info.brush == edit::Brush::Clue) {
        painter.fillRect(image.rect(), look.colour(Hue::Grey, 3));
        drawCrisp(painter, image.rect(),
                  paintSprite(editor_icons::eye, {Qt::white}, tiles.side() / 12));
    } else if (info.brush == edit::Brush::Hole) {
        painter.fillRect(image.rect(), look.colour(Hue::Grey, 0));
        drawCrisp(painter, image.rect(),
                  paintSprite(editor_icons::hole, {look.colour(Hue::Grey, 12)}, tiles.side() / 12));
    }
    painter.end();
    image.setDevicePixelRatio(ratio);
    return QPixmap::fromImage(image);
}

} // namespace

/// A caption over rows of square buttons, which is one group of the scan.
class ToolPanel::Shelf : public QWidget {
public:
    explicit Shelf(const QString& name)
        : caption_(makeParagraph(name, TextStyle::Quiet)), grid_(new QGridLayout(this)) {
        setAccessibleName(name);
        grid_->setContentsMargins({});
        grid_->setSpacing(ems(.2));
        grid_->addWidget(caption_, 0, 0, 1, shelfColumns);
        for (int column = 0; column < shelfColumns; ++column) {
            grid_->setColumnStretch(column, 1);
        }
    }

    void add(QWidget* button, int columns = 1) {
        grid_->addWidget(button, 1 + used_ / shelfColumns, used_ % shelfColumns, 1, columns);
        used_ += columns;
    }
    /// The caption names the choice, because icons alone do not say what is chosen.
    void showChoice(const QString& choice) {
        caption_->setText(wording::joined({accessibleName(), choice}));
    }

private:
    QLabel* caption_;
    QGridLayout* grid_;
    int used_ = 0;
};

ToolPanel::ToolPanel(Context& context, Design& design, DrawingInput& drawing)
    : context_(context), design_(design), drawing_(drawing) {
    body()->setContentsMargins(ems(.45), ems(.45), ems(.45), ems(.45));
    body()->setSpacing(ems(.5));
    body()->addWidget(makeBrushes());
    body()->addWidget(makeTools());

    // What is wanted less often shares one stop of the scan.
    auto* more = new QWidget;
    more->setAccessibleName(tr("Symmetry, selection and more"));
    auto* shelves = new QVBoxLayout(more);
    shelves->setContentsMargins({});
    shelves->setSpacing(body()->spacing());
    for (QWidget* shelf : {makeSymmetries(), makeSelection(), makeChanges(), makeBoardSettings()}) {
        shelves->addWidget(shelf);
    }
    body()->addWidget(more);
    body()->addStretch();
    body()->addWidget(makeButton(
        tr("Try on Atari"), [this] { context_.stage.run(command::playOnAtari); }, icons::joystick));
}

template <class Part>
QPushButton* ToolPanel::addPenPart(Shelf* shelf, Part edit::Pen::*part, Part value,
                                   const QString& name, Sprite icon) {
    QPushButton* button = makeIconButton(icon, name, [=, this] {
        edit::Pen pen = drawing_.pen();
        pen.*part = value;
        if (std::is_same_v<Part, edit::Symmetry> && pen.symmetry == drawing_.pen().symmetry) {
            pen.symmetry = edit::Symmetry::None;
        }
        std::is_same_v<Part, edit::Brush> ? drawing_.takeBrush(pen.brush) : drawing_.setPen(pen);
        emit penChosen();
    });
    makeOption(button, Option::Pick);
    shelf->add(button);
    follow([=, this] {
        button->setChecked(drawing_.pen().*part == value);
        if (button->isChecked()) {
            shelf->showChoice(name);
        }
    });
    return button;
}

QWidget* ToolPanel::makeBrushes() {
    auto* shelf = new Shelf(tr("Brush"));
    const GameId game = design_.game();
    for (const catalog::BrushInfo info : catalog::kitOf(game).brushes) {
        QPushButton* button =
            addPenPart(shelf, &edit::Pen::brush, info.brush, wording::nameOf(game, info.brush), {});
        setIconSide(styled(button, "swatch"), swatchSideInEms);
        const auto paint = [=, this] {
            button->setIcon(swatchOf(game, info, context_.preferences.look(),
                                     context_.stage.devicePixelRatio()));
        };
        connect(&context_.preferences, &Preferences::changed, button, paint);
        paint();
    }
    return shelf;
}

QWidget* ToolPanel::makeTools() {
    auto* shelf = new Shelf(tr("Tool"));
    const auto add = [&](edit::Tool tool, const QString& name, Sprite icon) {
        addPenPart(shelf, &edit::Pen::tool, tool, name, icon)
            ->setToolTip(context_.commands.find(commandOf(tool))->action->toolTip());
    };
    using enum edit::Tool;
    add(Pencil, tr("Pencil"), editor_icons::pencil);
    add(Line, tr("Line"), editor_icons::line);
    add(Rectangle, tr("Rectangle"), editor_icons::rectangle);
    add(FilledRectangle, tr("Filled rectangle"), editor_icons::filledRectangle);
    add(Fill, tr("Fill"), editor_icons::fill);
    add(Select, tr("Select"), editor_icons::select);
    add(Move, tr("Move or shift"), editor_icons::move);
    return shelf;
}

QWidget* ToolPanel::makeSymmetries() {
    auto* shelf = new Shelf(tr("Symmetry"));
    const auto add = [&](edit::Symmetry symmetry, const QString& name, Sprite icon) {
        addPenPart(shelf, &edit::Pen::symmetry, symmetry, name, icon);
    };
    using enum edit::Symmetry;
    add(LeftRight, tr("Left and right"), editor_icons::mirrorLeftRight);
    add(TopBottom, tr("Top and bottom"), editor_icons::mirrorTopBottom);
    add(FourWay, tr("Four ways"), editor_icons::mirrorFourWay);
    add(HalfTurn, tr("Half turn"), editor_icons::halfTurn);
    add(QuarterTurn, tr("Quarter turn"), editor_icons::quarterTurn);
    follow([this, shelf] {
        if (drawing_.pen().symmetry == None) {
            shelf->showChoice(tr("Off"));
        }
    });
    return shelf;
}

QPushButton* ToolPanel::makeCommandIcon(const char* id, Sprite icon) {
    const QAction* action = context_.commands.find(id)->action;
    QPushButton* button =
        makeIconButton(icon, plainText(action->text()), [this, id] { context_.stage.run(id); });
    button->setToolTip(action->toolTip());
    return button;
}

QWidget* ToolPanel::makeSelection() {
    auto* shelf = new Shelf(tr("Selection"));
    const auto add = [&](const char* id, Sprite icon) { shelf->add(makeCommandIcon(id, icon)); };
    add(command::selectCells, editor_icons::selectAll);
    add(command::cutCells, editor_icons::cut);
    add(command::copyCells, editor_icons::copy);
    QPushButton* paste = makeIconButton(editor_icons::paste, tr("Paste"), [this] {
        drawing_.beginPaste();
        emit penChosen();
    });
    shelf->add(paste);
    add(command::eraseCells, editor_icons::erase);
    follow([this, shelf, paste] {
        const auto& selection = design_.editor().preview().selection;
        shelf->showChoice(selection ? wording::sizeName(selection->size) : tr("Whole board"));
        paste->setEnabled(design_.editor().canPaste());
    });
    return shelf;
}

QWidget* ToolPanel::makeChanges() {
    auto* shelf = new Shelf(tr("Transform"));
    const auto add = [&](auto change, const QString& name, Sprite icon) {
        shelf->add(makeIconButton(icon, name, [this, change] {
            design_.change([&](edit::Editor& editor) { editor.transform(change); });
        }));
    };
    add(edit::flippedLeftRight, tr("Flip left to right"), editor_icons::flipLeftRight);
    add(edit::flippedTopBottom, tr("Flip top to bottom"), editor_icons::flipTopBottom);
    add(edit::rotatedLeft, tr("Rotate left"), editor_icons::rotateLeft);
    add(edit::rotatedRight, tr("Rotate right"), editor_icons::rotateRight);
    add(edit::inverted, tr("Invert"), editor_icons::invert);
    return shelf;
}

QWidget* ToolPanel::makeBoardSettings() {
    auto* shelf = new Shelf(tr("Whole board"));
    QPushButton* size = makeButton(
        {}, [this] { context_.stage.ask(makeResizePrompt(design_, context_.preferences.look())); },
        editor_icons::resize);
    styled(size, "icon")->setAccessibleName(tr("Size"));
    size->setObjectName("size");
    size->setToolTip(tr("Size"));
    follow([this, size] { size->setText(' ' + wording::sizeName(design_.draft().size())); });
    shelf->add(size, 3);
    shelf->add(makeIconButton(editor_icons::dice, tr("Random fill"), [this] {
        context_.stage.ask(
            makeRandomFillPrompt(design_, drawing_.pen().symmetry, context_.seeds.next()));
    }));
    QPushButton* view = makeIconButton(editor_icons::eye, tr("See it as a player will"), {});
    view->setCheckable(true);
    connect(view, &QPushButton::toggled, this, &ToolPanel::playersViewToggled);
    shelf->add(view);
    shelf->add(makeCommandIcon(command::fromPicture, icons::photograph));
    shelf->add(makeCommandIcon(command::fromLetters, editor_icons::letters));
    QPushButton* note = makeButton(
        tr("Note"), [this] { context_.stage.run(command::writeNote); }, editor_icons::note);
    shelf->add(styled(note, "icon"), 3);

    for (const catalog::DraftRule rule : catalog::kitOf(design_.game()).rules) {
        switch (rule) {
        case catalog::DraftRule::OnlyShownFlip: shelf->add(makeFlipRule(), shelfColumns); break;
        }
    }
    return shelf;
}

QWidget* ToolPanel::makeFlipRule() {
    QPushButton* rule = makeToggle(tr("Only shown ones flip"), false, [this](bool on) {
        edit::Draft draft = design_.draft();
        draft.onlyShownFlip = on;
        design_.change([&](edit::Editor& editor) { editor.replace(draft); });
    });
    rule->setToolTip(tr("The flip rule: whether hidden squares keep their colour in a flip."));
    follow([this, rule] { rule->setChecked(design_.draft().onlyShownFlip); });
    return rule;
}

void ToolPanel::follow(const std::function<void()>& show) {
    connect(&design_, &Design::changed, this, show);
    show();
}

} // namespace flagday::ui

#include "ui/editor/sources.h"

#include "core/catalog/games.h"
#include "core/formats/files.h"
#include "core/formats/grid/sketch.h"
#include "core/formats/image_import.h"
#include "core/screen/lettering.h"
#include "ui/board/reading_prompt.h"
#include "ui/editor/draft_preview.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/files/file_chooser.h"
#include "ui/kit/jobs/long_task.h"
#include "ui/kit/preferences.h"
#include "ui/kit/stage/stage.h"
#include "ui/wording/errors/format_errors.h"
#include "ui/wording/verdicts.h"

#include <QLabel>
#include <QLineEdit>

namespace flagday::ui {
namespace {

struct Sources {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::Sources)
};

/// The inks that the dark and the light parts of a picture get.
struct Inking {
    edit::Brush dark;
    edit::Brush light;
};

std::vector<Inking> inkingsOf(GameId game) {
    using enum edit::Brush;
    std::vector<Inking> inkings{{Filled, Blank}, {Blank, Filled}};
    if (catalog::kitOf(game).hasClues()) {
        inkings.insert(inkings.end(), {{Blank, Hole}, {Hole, Blank}});
    }
    return inkings;
}

Prompt* makePicturePrompt(const QImage& picture, GameId game, Look look, const UseCells& use) {
    constexpr int firstSide = 24;
    auto* prompt = new Prompt(Sources::tr("Start from a picture"), {}, 32);
    prompt->setObjectName("fromPicture");
    auto* preview = new DraftPreview(prompt, game, look);
    const catalog::GameInfo& info = catalog::infoOf(game);
    const auto levelsAt = [picture, least = info.minSide](int side) {
        return formats::levelsOf(picture, formats::tracedSize(picture, side, least));
    };
    const Stepper* side =
        preview->addNumber(Sources::tr("Longer side"), info.minSide, info.maxSide, firstSide);
    const Stepper* threshold = preview->addNumber(Sources::tr("Threshold"), 1, formats::whiteLevel,
                                                  formats::bestThreshold(levelsAt(firstSide)));
    QStringList names;
    for (const auto [dark, light] : inkingsOf(game)) {
        names << wording::nameOf(game, dark) + " / " + wording::nameOf(game, light);
    }
    const Stepper* inking = preview->addOptions(Sources::tr("Dark / light"), names);
    const auto traced = [=] {
        const Inking inks = inkingsOf(game).at(inking->value());
        return edit::Draft{levelsAt(side->value()).converted([&](int level) {
            return edit::Spot{
                edit::inkOf(level < threshold->value() ? inks.dark : inks.light).value()};
        })};
    };
    preview->follow(traced);
    prompt->addAnswer(Sources::tr("Use it"), [=] { use(traced()); });
    prompt->addCancel();
    return prompt;
}

} // namespace

void askForPicture(Context& context, GameId game, const UseCells& use) {
    const auto show = [=, &context](const formats::Read<QImage>& picture) {
        if (picture) {
            context.stage.ask(makePicturePrompt(*picture, game, context.preferences.look(), use));
        } else {
            context.stage.tell(Sources::tr("That picture cannot be used"),
                               wording::describe(picture.error()));
        }
    };
    const auto read = [show, &context](const QString& path) {
        (new LongTask(context, Sources::tr("Reading the picture")))
            ->run(
                [path](const TaskControl&) {
                    const auto bytes = formats::readBytes(path);
                    return bytes ? formats::readTracing(*bytes) : bytes.error();
                },
                show);
    };
    chooseFile(context, {Sources::tr("Start from a picture"),
                         Sources::tr("Pictures"),
                         {"*.png", "*.jpg", "*.jpeg", "*.bmp"},
                         {},
                         read});
}

void askForLetters(Context& context, GameId game, const UseCells& use) {
    constexpr int mostLetters = 60;
    /// About ten letters, which a window still shows whole.
    constexpr int widestLine = 80;
    auto* prompt = new Prompt(Sources::tr("Type letters"), {}, 32);
    prompt->setObjectName("fromLetters");
    auto* preview = new DraftPreview(prompt, game, context.preferences.look());
    auto* field = new QLineEdit;
    field->setAccessibleName(Sources::tr("Letters"));
    field->setPlaceholderText(field->accessibleName());
    field->setMaxLength(mostLetters);
    QLabel* tooLong = makeParagraph(Sources::tr("These letters do not fit on the largest board."),
                                    TextStyle::Warning);
    prompt->body()->addLayout(makeColumn({field, tooLong}, .3));
    const auto lettered = [=] {
        const int widest = std::min(catalog::infoOf(game).maxSide, int{widestLine});
        return edit::Draft{
            screen::pixelsOfText(field->text().toStdString(), widest).converted([](bool inked) {
                return edit::Spot{inked ? edit::Ink::Filled : edit::Ink::Blank};
            })};
    };
    QPushButton* done = prompt->addAnswer(Sources::tr("Use it"), [=] { use(lettered()); });
    const auto check = [=] {
        const Size size = lettered().size();
        done->setEnabled(catalog::allowsSize(game, size));
        tooLong->setHidden(done->isEnabled() || size.area() == 0);
        preview->redraw();
        emit prompt->refreshed();
    };
    preview->follow(lettered);
    check();
    QObject::connect(field, &QLineEdit::textChanged, prompt, check);
    QObject::connect(field, &QLineEdit::returnPressed, done, &QPushButton::click);
    prompt->addCancel();
    prompt->focusOn(field);
    context.stage.ask(prompt);
}

void readPastedGrid(Context& context, GameId game, const QString& text, const UseCells& use) {
    const auto read = [=](const TaskControl&) {
        formats::Warnings warnings;
        auto sketch = formats::readSketch(text, game, warnings);
        return std::pair(std::move(sketch), warnings);
    };
    const auto paste = [=, &context](const formats::Read<edit::Draft>& sketch) {
        sketch ? use(*sketch)
               : context.stage.tell(Sources::tr("That cannot be pasted"),
                                    wording::describe(sketch.error()));
    };
    (new LongTask(context, Sources::tr("Reading the grid")))
        ->run(read, [=, &context](const auto& result) {
            const auto& [sketch, warnings] = result;
            if (!sketch && !sketch.error().readings.empty()) {
                context.stage.ask(
                    makeReadingPrompt(context, sketch.error(), [=](const catalog::Puzzle& puzzle) {
                        paste(formats::sketchOf(puzzle, game));
                    }));
                return;
            }
            paste(sketch);
            if (sketch && !warnings.empty()) {
                context.stage.notify(wording::describe(warnings.front()));
            }
        });
}

} // namespace flagday::ui

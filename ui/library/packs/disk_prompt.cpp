#include "ui/library/packs/disk_prompt.h"

#include "ui/kit/controls/stepper.h"
#include "ui/kit/files/file_chooser.h"
#include "ui/kit/jobs/long_task.h"
#include "ui/kit/stage/prompt.h"
#include "ui/library/packs/pack_export.h"
#include "ui/library/shelf.h"
#include "ui/wording/errors/export_errors.h"

namespace flagday::ui {
namespace {

struct DiskPrompt {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::DiskPrompt)
};

struct MadeDisk {
    screen::Disk disk;
    std::vector<catalog::LeftOut> leftOut;
    std::vector<catalog::Board> boards;
};

/// A shelf of daily boards gives no pack, since it would give them away.
void makeDisk(Context& context, const std::vector<Shelf>& shelves,
              std::function<void(const MadeDisk&)> then) {
    std::vector<std::function<formats::Contents(const TaskControl&)>> readers;
    for (const Shelf& shelf : shelves) {
        if (shelf.kind() != ShelfKind::Daily) {
            readers.push_back(shelf.reader());
        }
    }
    const auto make = [readers](const TaskControl& control) {
        MadeDisk made;
        for (const auto& read : readers) {
            const formats::Contents pack = read(control);
            std::ranges::transform(pack.puzzles, std::back_inserter(made.boards),
                                   &catalog::Puzzle::board);
            std::ranges::copy(catalog::addPack(made.disk,
                                               {pack.title, pack.pack.author, pack.pack.note},
                                               pack.puzzles),
                              std::back_inserter(made.leftOut));
        }
        return made;
    };
    (new LongTask(context, DiskPrompt::tr("Atari disk")))->run(make, std::move(then));
}

void saveCheckedDisk(Context& context, const Shelf& shelf, bool image) {
    constexpr qsizetype mostLines = 5;
    makeDisk(context, {shelf}, [&context, image](const MadeDisk& made) {
        const screen::Bytes bytes = image ? made.disk.atr() : made.disk.xex();
        const QString extension = image ? ".atr" : ".xex";
        const auto save = [&context, extension, file = QByteArrayView(bytes).toByteArray()] {
            chooseFile(context,
                       {DiskPrompt::tr("Atari disk"),
                        DiskPrompt::tr("Atari programs"),
                        {'*' + extension},
                        "Flag-Day" + extension,
                        [&context, file](const QString& path) { saveFile(context, path, file); }});
        };
        if (made.leftOut.empty()) {
            save();
            return;
        }
        auto* prompt = new Prompt(DiskPrompt::tr("%n board(s) will not fit", nullptr,
                                                 static_cast<int>(made.leftOut.size())),
                                  wording::describe(made.leftOut).mid(0, mostLines).join('\n'), 36);
        prompt->setObjectName("leftOut");
        prompt->addAnswer(DiskPrompt::tr("Save the rest"), save);
        prompt->addCancel();
        context.stage.ask(prompt);
    });
}

void saveDisk(Context& context, const Shelf& shelf, bool image) {
    const auto save = [&context, shelf, image] { saveCheckedDisk(context, shelf, image); };
    shelf.kind() == ShelfKind::Daily ? save() : sendShelfIfFair(context, shelf, save);
}

void runDisk(Context& context, const std::vector<Shelf>& shelves) {
    makeDisk(context, shelves, [&context](const MadeDisk& made) {
        context.navigator.runOnAtari(DiskPrompt::tr("The Atari"), made.disk.xex(), made.boards);
    });
}

int placeOfLastShelf(const Context& context, const std::vector<Shelf>& shelves) {
    return std::min(context.preferences.get(lastShelf), static_cast<int>(shelves.size()) - 1);
}

} // namespace

void askForAtariDisk(Context& context) {
    const std::vector<Shelf> shelves = Shelf::all(context.store);
    askForAtariDiskWith(context, shelves[placeOfLastShelf(context, shelves)]);
}

void askForAtariDiskWith(Context& context, const Shelf& offered) {
    const std::vector<Shelf> shelves = Shelf::all(context.store);
    QStringList names;
    for (const Shelf& shelf : shelves) {
        names << (shelf.kind() == ShelfKind::Daily ? DiskPrompt::tr("No pack") : shelf.title());
    }
    auto* prompt = new Prompt(DiskPrompt::tr("Atari disk"),
                              DiskPrompt::tr("Both whole games for any Atari 400, 800, XL or XE "
                                             "with 48K, PAL or NTSC, and a pack beside them. The "
                                             "disk boots with no DOS."),
                              40);
    prompt->setObjectName("atariDisk");
    auto* pack = new Stepper(DiskPrompt::tr("Pack"), names);
    const auto isOffered = [&offered](const Shelf& shelf) {
        return shelf.pack().id == offered.pack().id && shelf.title() == offered.title();
    };
    pack->setValue(static_cast<int>(std::ranges::find_if(shelves, isOffered) - shelves.begin()));
    prompt->body()->addWidget(pack);
    prompt->addAnswer(DiskPrompt::tr("Save a disk"), [&context, shelves, pack] {
        saveDisk(context, shelves[pack->value()], true);
    });
    prompt->addAnswer(DiskPrompt::tr("Save a program"), [&context, shelves, pack] {
        saveDisk(context, shelves[pack->value()], false);
    });
    prompt->addAnswer(DiskPrompt::tr("Try it"),
                      [&context, shelves, pack] { runDisk(context, {shelves[pack->value()]}); });
    prompt->addCancel();
    context.stage.ask(prompt);
}

void switchOnAtari(Context& context) {
    const std::vector<Shelf> shelves = Shelf::all(context.store);
    const Shelf& last = shelves[placeOfLastShelf(context, shelves)];
    std::vector<Shelf> chosen{last};
    std::ranges::copy_if(shelves, std::back_inserter(chosen), [&last](const Shelf& shelf) {
        return &shelf != &last && shelf.kind() == ShelfKind::Pack && shelf.pack().id == 0;
    });
    runDisk(context, chosen);
}

} // namespace flagday::ui

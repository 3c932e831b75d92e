#include "ui/library/transfer.h"

#include "core/formats/export.h"
#include "core/formats/labels.h"
#include "core/formats/limits.h"
#include "core/storage/bulk.h"
#include "ui/kit/file_chooser.h"
#include "ui/kit/long_task.h"
#include "ui/library/library_page.h"
#include "ui/wording/exports.h"
#include "ui/wording/format_errors.h"
#include <ranges>

namespace flagday::ui {

namespace {

struct Transfer {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::Transfer)
};

/// The share of an import's time that goes on reading the file.
constexpr double readingShare = .3;

void showWarnings(Stage& stage, const formats::Warnings& warnings) {
    constexpr std::size_t mostShown = 8;
    QStringList lines;
    for (const formats::ReadError& warning : warnings | std::views::take(mostShown)) {
        lines << wording::describe(warning);
    }
    if (warnings.size() > mostShown) {
        lines << Transfer::tr("And %Ln more.", nullptr,
                              static_cast<int>(warnings.size() - mostShown));
    }
    if (!lines.isEmpty()) {
        stage.tell(Transfer::tr("Opened, but please check it"), lines.join('\n'));
    }
}

/// Adds boards a batch at a time: the job prepares each, and the window writes it.
class Importer : public QObject {
public:
    Importer(Context& context, LongTask& task, const formats::Contents& contents)
        : QObject(&task), context_(context), task_(task), import_(context.store.database),
          warnings_(contents.warnings),
          // The newest stands first, and a pack should keep its order.
          puzzles_(std::make_shared<const std::vector<catalog::Puzzle>>(contents.puzzles.rbegin(),
                                                                        contents.puzzles.rend())) {
        connect(&task, &LongTask::cancelled, this, [this] { import_.abandon(); });
    }

    void addFrom(std::size_t first) {
        const double done = readingShare + (1 - readingShare) * first / puzzles_->size();
        task_.setSpan(done, done);
        task_.run(
            [puzzles = puzzles_, first](const TaskControl&) {
                return storage::Import::prepareBatch(std::span(*puzzles).subspan(first));
            },
            [this, first](const std::vector<storage::PreparedBoard>& batch) {
                const bool added = import_.add(batch);
                if (added && first + batch.size() < puzzles_->size()) {
                    addFrom(first + batch.size());
                } else {
                    finish(added ? import_.finish() : std::nullopt);
                }
            });
    }

private:
    void finish(std::optional<int> added) {
        if (!added) {
            import_.abandon();
            context_.stage.tell(Transfer::tr("Nothing was imported"),
                                Transfer::tr("The library could not be saved."));
            return;
        }
        context_.stage.open(new LibraryPage(context_, LibraryPage::Opening::OwnBoards));
        context_.stage.notify(
            *added > 0 ? Transfer::tr("%Ln board(s) added to My boards.", nullptr, *added)
                       : Transfer::tr("All of that is in My boards already."));
        showWarnings(context_.stage, warnings_);
    }

    Context& context_;
    LongTask& task_;
    storage::Import import_;
    formats::Warnings warnings_;
    std::shared_ptr<const std::vector<catalog::Puzzle>> puzzles_;
};

using Gather = std::function<std::vector<catalog::Puzzle>(const TaskControl&)>;

/// It runs on a job's thread.
Gather gathererOf(Context& context, const Shelf& shelf) {
    if (shelf.kind() == ShelfKind::Own) {
        return [read = context.store.database.reader(),
                search = shelf.search()](const TaskControl& control) {
            std::vector<catalog::Puzzle> puzzles;
            const bool whole = read([&](storage::Connection& sql) {
                puzzles = storage::readPuzzles(sql, search, control);
            });
            return whole ? std::move(puzzles) : std::vector<catalog::Puzzle>();
        };
    }
    std::vector<catalog::Puzzle> puzzles;
    for (ShelfBoard& board : shelf.boards(0, shelf.count())) {
        puzzles.push_back(std::move(board.puzzle));
    }
    return [puzzles](const TaskControl&) { return puzzles; };
}

std::optional<formats::WriteError> writePackFile(const formats::Contents& pack, const QString& path,
                                                 const TaskControl& control) {
    if (pack.puzzles.empty()) {
        return formats::WriteError{Transfer::tr("The boards could not be read.")};
    }
    const auto bytes = formats::write(pack, formats::Format::Text);
    if (!bytes) {
        return formats::WriteError{wording::describe(bytes.error())};
    }
    return control.stop.stop_requested() ? std::nullopt : formats::writeFile(path, *bytes);
}

} // namespace

void readBoards(Context& context, BoardReader read,
                const std::function<bool(const formats::Contents&)>& use) {
    auto* task = new LongTask(context, Transfer::tr("Reading the boards"));
    QObject::connect(task, &LongTask::cancelled, task,
                     [&context] { context.stage.notify(Transfer::tr("Nothing was imported")); });
    task->setSpan(0, readingShare);
    task->run(std::move(read),
              [&context, task, use](const formats::Read<formats::Contents>& contents) {
                  if (!contents) {
                      context.stage.tell(Transfer::tr("That cannot be opened"),
                                         wording::describe(contents.error()));
                  } else if (use(*contents)) {
                      showWarnings(context.stage, contents->warnings);
                  } else {
                      (new Importer(context, *task, *contents))->addFrom(0);
                  }
              });
}

void chooseBoardFile(Context& context, const QString& title,
                     const std::function<void(const QString&)>& chosen) {
    const QStringList patterns{"*.flagday", "*.txt",  "*.csv",  "*.tsv",  "*.mbf",
                               "*.abf",     "*.avf",  "*.evf",  "*.sav",  "*.png",
                               "*.jpg",     "*.jpeg", "*.mine", "*.rawvf"};
    chooseFile(context, {title, Transfer::tr("Boards"), patterns, {}, chosen});
}

void askToImport(Context& context) {
    chooseBoardFile(context, Transfer::tr("Import boards"), [&context](const QString& path) {
        readBoards(
            context,
            [path](const TaskControl& control) { return formats::readFile(path, control); },
            [](const formats::Contents&) { return false; });
    });
}

void exportShelf(Context& context, const Shelf& shelf) {
    if (shelf.kind() == ShelfKind::Own &&
        (context.store.library.count(shelf.search()) > formats::maxBoardsInPack ||
         storage::leastPackBytes(context.store.database, shelf.search()) > formats::maxFileBytes)) {
        context.stage.tell(Transfer::tr("That is too much for one pack"),
                           Transfer::tr("A pack holds up to %L1 boards and %L2 MiB. Search for "
                                        "fewer boards, and export those.")
                               .arg(formats::maxBoardsInPack)
                               .arg(formats::maxFileBytes / formats::mebibyte));
        return;
    }
    const std::string title = shelf.title().toStdString();
    const auto write = [&context, title, gather = gathererOf(context, shelf)](const QString& path) {
        auto* task = new LongTask(context, Transfer::tr("Writing the pack"));
        task->run(
            [=](const TaskControl& control) {
                return writePackFile({gather(control), title}, path, control);
            },
            [&context, path](const auto& error) { reportSaving(context.stage, path, error); });
    };
    chooseFile(context, {Transfer::tr("Export as a pack"),
                         Transfer::tr("Boards"),
                         {"*.flagday"},
                         formats::safeFileName(title) + ".flagday",
                         write});
}

} // namespace flagday::ui

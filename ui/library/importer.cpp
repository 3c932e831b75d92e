#include "ui/library/importer.h"

#include "core/formats/foreign/position.h"
#include "core/storage/sql/database.h"
#include "ui/board/reading_prompt.h"
#include "ui/library/library_page.h"
#include "ui/library/packs/results_page.h"
#include "ui/wording/errors/format_errors.h"

namespace flagday::ui {
namespace {

/// The share of an import's time that goes on reading the file.
constexpr double readingShare = .3;
constexpr qsizetype mostListed = 8;

QString listOf(const QStringList& items, const QString& separator) {
    const auto more = static_cast<int>(items.size() - mostListed);
    return items.mid(0, mostListed).join(separator) +
           (more > 0 ? separator + Importer::tr("And %Ln more.", nullptr, more) : QString());
}

QString describe(const storage::Revision& revision) {
    QStringList lines;
    for (const auto& [titles, sentence] :
         {std::pair(revision.added, Importer::tr("New: %1")),
          {revision.changed, Importer::tr("Changed, to be solved anew: %1")},
          {revision.reworded, Importer::tr("New words only: %1")},
          {revision.removed, Importer::tr("Taken out: %1")}}) {
        if (!titles.isEmpty()) {
            lines << sentence.arg(listOf(titles, ", "));
        }
    }
    if (revision.reordered) {
        lines << Importer::tr("The order has changed.");
    }
    if (revision.relabelled) {
        lines << Importer::tr("The pack’s title, author or note has changed.");
    }
    return lines.join('\n');
}

} // namespace

Importer::Importer(Context& context, std::deque<Source> sources,
                   std::function<bool(const formats::Contents&)> use)
    : QObject(&context.stage), context_(context), sources_(std::move(sources)),
      use_(std::move(use)) {
    readNext();
}

void Importer::readNext() {
    if (sources_.empty()) {
        finish();
        return;
    }
    const Source source = sources_.front();
    sources_.pop_front();
    sourceName_ = source.name;
    task().setSpan(0, readingShare);
    task().run(source.read, [this](const formats::Read<formats::Contents>& contents) {
        if (contents) {
            take(*contents);
        } else if (!contents.error().readings.empty()) {
            askWhichReading(contents.error());
        } else if (const auto position =
                       use_ ? formats::positionIn(contents.error()) : std::nullopt) {
            opened_ = true;
            context_.navigator.study(*position);
            readNext();
        } else {
            remark(wording::describe(contents.error()));
            readNext();
        }
    });
}

void Importer::take(const formats::Contents& contents) {
    opened_ = true;
    for (const formats::ReadError& warning : contents.warnings) {
        remark(wording::describe(warning));
    }
    if (contents.results) {
        results_.push_back(contents);
    }
    if (contents.results || contents.puzzles.empty() ||
        (!contents.isPack() && contents.puzzles.size() == 1 && use_ && use_(contents))) {
        readNext();
        return;
    }
    formats::Contents kept = contents;
    if (!kept.isPack()) {
        // The newest of the player's boards stands first, and these should keep their order.
        std::ranges::reverse(kept.puzzles);
    }
    contents_ = std::make_shared<const formats::Contents>(std::move(kept));
    const std::vector<storage::StoredPack> packs = context_.store.packs.all();
    auto old = contents.isPack() ? storage::packRevisedBy(contents, packs) : std::nullopt;
    const auto own = std::ranges::find(packs, QString::fromStdString(contents.pack.id),
                                       &storage::StoredPack::uuid);
    if (!old && contents.isPack() && own != packs.end() && own->own) {
        old = *own;
    }
    old ? compareWith(*old) : store(std::nullopt);
}

void Importer::compareWith(const storage::StoredPack& old) {
    task().run(
        [read = context_.store.database.reader(), old,
         arriving = contents_](const TaskControl& control) {
            formats::Contents before;
            read([&](storage::Connection& sql) { before = storage::readPack(sql, old, control); });
            return storage::compareRevisions(before, *arriving);
        },
        [this, old](const storage::Revision& revision) {
            if (revision == storage::Revision()) {
                shelf_ = old.id;
                news_ << tr("You have “%1” already.").arg(old.title);
                readNext();
            } else if (contents_->pack.revision < old.revision) {
                askAboutOlder(old);
            } else if (old.own) {
                // An author's work is never replaced by a file that they once sent.
                store(std::nullopt);
            } else {
                askToReplace(old, revision);
            }
        });
}

void Importer::askToReplace(const storage::StoredPack& old, const storage::Revision& revision) {
    auto* prompt = new Prompt(
        contents_->pack.revision > old.revision
            ? tr("Revision %1 of “%2”").arg(contents_->pack.revision).arg(old.title)
            : tr("A revision of “%1”").arg(old.title),
        describe(revision) + "\n\n" + tr("Your progress on the other boards is kept."), 34);
    prompt->setObjectName("revision");
    const auto answered = std::make_shared<bool>(false);
    const auto answer = [&](const QString& text, std::optional<storage::PackId> replaced) {
        prompt->addAnswer(text, [this, answered, replaced] {
            *answered = true;
            store(replaced);
        });
    };
    answer(tr("Replace the old one"), old.id);
    answer(tr("Keep both"), std::nullopt);
    prompt->addCancel();
    ask(prompt, answered);
}

void Importer::askAboutOlder(const storage::StoredPack& newer) {
    auto* prompt = new Prompt(tr("An older revision of “%1”").arg(newer.title),
                              tr("This file is revision %1, and you have revision %2.")
                                  .arg(contents_->pack.revision)
                                  .arg(newer.revision),
                              34);
    prompt->setObjectName("olderRevision");
    const auto answered = std::make_shared<bool>(false);
    prompt->addAnswer(tr("Keep the newer one"), [this, id = newer.id] { shelf_ = id; });
    prompt->addAnswer(tr("Keep both"), [this, answered] {
        *answered = true;
        store(std::nullopt);
    });
    ask(prompt, answered);
}

void Importer::askWhichReading(const formats::ReadError& doubt) {
    const auto answered = std::make_shared<bool>(false);
    Prompt* prompt =
        makeReadingPrompt(context_, doubt, [this, answered](const catalog::Puzzle& puzzle) {
            *answered = true;
            take({{puzzle}});
        });
    if (!sourceName_.isEmpty()) {
        prompt->body()->insertWidget(0, makeParagraph(sourceName_, TextStyle::Strong));
    }
    ask(prompt, answered);
}

void Importer::ask(Prompt* prompt, const std::shared_ptr<bool>& answered) {
    // The task ends with the job that is ending now.
    task_.clear();
    connect(
        prompt, &QObject::destroyed, this,
        [this, answered] {
            if (!*answered) {
                readNext();
            }
        },
        Qt::QueuedConnection);
    context_.stage.ask(prompt);
}

void Importer::store(std::optional<storage::PackId> replaced) {
    import_.emplace(context_.store.database);
    if (contents_->isPack()) {
        import_->makePack(*contents_, replaced);
    }
    addFrom(0);
}

/// A batch at a time: the job prepares each, and the window writes it.
void Importer::addFrom(std::size_t first) {
    const std::size_t count = contents_->puzzles.size();
    const double done = readingShare + (1 - readingShare) * first / count;
    task().setSpan(done, done);
    task().run(
        [contents = contents_, first](const TaskControl&) {
            return storage::Import::prepareBatch(std::span(contents->puzzles).subspan(first));
        },
        [this, first, count](const std::vector<storage::PreparedBoard>& batch) {
            const bool written = import_->add(batch);
            if (written && first + batch.size() < count) {
                addFrom(first + batch.size());
                return;
            }
            const auto added = written ? import_->finish() : std::nullopt;
            if (!added) {
                import_->abandon();
                remark(tr("Nothing was imported") + ". " + tr("The library could not be saved."));
            } else if (shelf_.emplace(import_->pack()); import_->pack()) {
                news_ << tr("“%1” is on its shelf, with %Ln board(s).", nullptr, *added)
                             .arg(QString::fromStdString(contents_->title));
            } else {
                offered_ += static_cast<int>(count);
                added_ += *added;
            }
            import_.reset();
            readNext();
        });
}

void Importer::remark(const QString& text) {
    remarks_ << (sourceName_.isEmpty() ? text : tr("%1: %2").arg(sourceName_, text));
}

LongTask& Importer::task() {
    if (!task_) {
        task_ = new LongTask(context_, tr("Reading the boards"));
        connect(task_, &LongTask::cancelled, this, [this] {
            if (import_) {
                import_->abandon();
            }
            context_.stage.notify(shelf_ ? tr("The rest was not imported.")
                                         : tr("Nothing was imported"));
            deleteLater();
        });
    }
    return *task_;
}

void Importer::finish() {
    deleteLater();
    if (task_) {
        // Opening a page sweeps the task's prompt away, which is no cancelling.
        task_->disconnect(this);
    }
    const QStringList onResults = enterResults(context_, results_);
    remarks_ << onResults;
    if (results_.size() == 1 && onResults.isEmpty()) {
        news_ << tr("The results of %1 are in the markbook.")
                     .arg(QString::fromStdString(results_.front().results->player));
    } else if (!results_.empty() && onResults.isEmpty()) {
        news_ << tr("All of those results are in the markbook.");
    }
    if (results_.empty() && shelf_) {
        showInLibrary(context_, *shelf_);
    }
    if (added_ > 0) {
        news_ << tr("%Ln board(s) added to My boards.", nullptr, added_);
    }
    if (added_ < offered_) {
        news_ << (added_ == 0 ? tr("All of that is in My boards already.")
                              : tr("Already there: %L1.").arg(offered_ - added_));
    }
    const auto report = [&stage = context_.stage, news = news_, remarks = remarks_,
                         opened = opened_] {
        if (!news.isEmpty()) {
            stage.notify(listOf(news, " "));
        }
        if (!remarks.isEmpty()) {
            stage.tell(opened ? tr("Opened, but please check it") : tr("That cannot be opened"),
                       listOf(remarks, "\n"));
        }
    };
    results_.empty() ? report()
                     : openMarkbook(context_, storage::markbookKeyOf(results_.front()), report);
}

} // namespace flagday::ui

#pragma once

#include "core/storage/library/import.h"
#include "core/storage/library/revision.h"
#include "ui/kit/jobs/long_task.h"
#include "ui/library/transfer.h"

#include <deque>

namespace flagday::ui {

/// Reads sources one after another, and puts each where it belongs: a pack on a shelf, loose boards
/// among the player's own, and results on their page. It deletes itself when it is done.
class Importer : public QObject {
    Q_OBJECT

public:
    struct Source {
        /// For messages, where there are several.
        QString name;
        BoardReader read;
    };

    Importer(Context& context, std::deque<Source> sources,
             std::function<bool(const formats::Contents&)> use = {});

private:
    void readNext();
    void take(const formats::Contents& contents);
    void askWhichReading(const formats::ReadError& doubt);
    /// Goes on to the next source if the prompt closes with `answered` still false.
    void ask(Prompt* prompt, const std::shared_ptr<bool>& answered);
    void compareWith(const storage::StoredPack& old);
    void askToReplace(const storage::StoredPack& old, const storage::Revision& revision);
    void askAboutOlder(const storage::StoredPack& newer);
    void store(std::optional<storage::PackId> replaced);
    void addFrom(std::size_t first);
    void remark(const QString& text);
    LongTask& task();
    void finish();

    Context& context_;
    std::deque<Source> sources_;
    std::function<bool(const formats::Contents&)> use_;
    QPointer<LongTask> task_;
    QString sourceName_;
    std::shared_ptr<const formats::Contents> contents_;
    std::optional<storage::Import> import_;

    std::vector<formats::Contents> results_;
    /// The shelf to show at the end: a pack, or else the player's own boards.
    std::optional<std::optional<storage::PackId>> shelf_;
    int offered_ = 0;
    int added_ = 0;
    QStringList news_;
    QStringList remarks_;
    bool opened_ = false;
};

} // namespace flagday::ui

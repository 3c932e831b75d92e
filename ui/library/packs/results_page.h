#pragma once

#include "core/formats/contents.h"
#include "core/storage/library/markbook.h"
#include "core/storage/library/pack_results.h"
#include "ui/kit/context.h"
#include "ui/kit/controls/paged_list.h"
#include "ui/kit/stage/page.h"

#include <vector>

class QLabel;

namespace flagday::ui {

class Shelf;

/// A pack's markbook, with every replay played again.
struct CheckedMarkbook {
    storage::MarkbookKey pack;
    /// Without the pack on a shelf, these are the boards that were played.
    std::vector<storage::PackEntry> boards;
    /// In the order of their names.
    std::vector<std::pair<storage::PlayerRow, formats::Results>> players;
};

/// Who has tried and solved which board of a pack. Each attempt can be watched.
class ResultsPage : public Page {
    Q_OBJECT

public:
    static constexpr const char* name = "results";

    ResultsPage(Context& context, CheckedMarkbook book);

private:
    std::vector<PagedList::Entry> makeTitles(int first, int end) const;
    std::vector<PagedList::Entry> makeRows(int first, int end);
    QWidget* makeCell(const storage::PlayerRow& player, int place);
    void askToRemove(int place);
    void exportCsv();

    Context& context_;
    CheckedMarkbook book_;
    /// The boards' titles over the columns. The rows show the same page of boards.
    PagedList* titles_;
    PagedList* rows_;
    QLabel* remarks_;
};

void openMarkbook(Context& context, const Shelf& shelf);

/// Enters each file in the markbook of its pack, and opens that of the first. It returns a sentence
/// for each file that did not simply join that one.
QStringList enterResults(Context& context, const std::vector<formats::Contents>& files);
/// `then` runs once the page is open.
void openMarkbook(Context& context, const storage::MarkbookKey& pack,
                  const std::function<void()>& then = {});

} // namespace flagday::ui

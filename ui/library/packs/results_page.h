#pragma once

#include "core/storage/library/pack_results.h"
#include "ui/kit/context.h"
#include "ui/kit/controls/paged_list.h"

namespace flagday::ui {

/// Who solved which board of a pack, from the players' files. Each win can be watched.
class ResultsPage : public Page {
    Q_OBJECT

public:
    static constexpr const char* name = "results";

    /// The page is for the pack that a file of results names. Without that pack, its boards are
    /// those played.
    ResultsPage(Context& context, const formats::Contents& first);

    bool isFor(const formats::Contents& file) const;
    void add(const formats::Results& results);
    void showTable();

private:
    std::vector<PagedList::Entry> makeTitles(int first, int end) const;
    std::vector<PagedList::Entry> makeRows(int first, int end);
    QWidget* makeCell(const storage::PlayerRow& player, int place);
    void exportCsv();

    Context& context_;
    std::string packId_;
    std::string packTitle_;
    bool packKnown_ = false;
    std::vector<storage::PackEntry> boards_;
    std::vector<formats::Results> files_;
    std::vector<storage::PlayerRow> players_;
    /// The boards' titles over the columns. The rows show the same page of boards.
    PagedList* titles_;
    PagedList* rows_;
    QLabel* remarks_;
};

/// Adds the files to the page of their pack, and names any that are of another.
void showResults(Context& context, const std::vector<formats::Contents>& files);

} // namespace flagday::ui

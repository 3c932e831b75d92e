#pragma once

#include "core/storage/pack_results.h"
#include "ui/kit/context.h"
#include "ui/kit/pager.h"

namespace flagday::ui {

/// Who solved which board of a pack, from the players' files. Each win can be watched.
class ResultsPage : public Page {
    Q_OBJECT

public:
    static constexpr const char* name = "results";

    /// For the pack that a file of results names. Without that pack, its boards are those played.
    ResultsPage(Context& context, const formats::Contents& first);

    bool isFor(const formats::Contents& file) const;
    void add(const formats::Results& results);
    void showTable();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int columnsThatFit() const;
    QWidget* makeCell(const storage::PlayerRow& player, int place);
    void exportCsv();

    Context& context_;
    std::string packId_;
    std::string packTitle_;
    bool packKnown_ = false;
    std::vector<storage::PackEntry> boards_;
    std::vector<formats::Results> files_;
    std::vector<storage::PlayerRow> players_;
    Pager* pager_;
    /// Only a page of the players has widgets, since a class may have hundreds.
    Pager* playerPager_;
    QGridLayout* grid_;
    QLabel* remarks_;
};

/// Adds the files to the page of their pack, and names any that are of another.
void showResults(Context& context, const std::vector<formats::Contents>& files);

} // namespace flagday::ui

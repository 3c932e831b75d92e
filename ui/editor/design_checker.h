#pragma once

#include "core/catalog/verdict.h"
#include "ui/editor/design.h"
#include "ui/kit/jobs/job.h"

#include <vector>

namespace flagday::ui {

/// Judges a design after every step, and looks for ways to mend it, all in the background.
class DesignChecker : public QObject {
    Q_OBJECT

public:
    DesignChecker(Design& design, JobPool& jobs);

    /// The verdict may be a few milliseconds older than the draft. While a longer check runs, there
    /// is none.
    const std::optional<catalog::Verdict>& verdict() const { return verdict_; }
    bool isCurrent() const { return !stale_; }
    /// A proposal waits to be accepted or dropped. Any further drawing drops it.
    const std::optional<catalog::Proposal>& proposal() const { return proposal_; }
    const Job& search() const { return search_; }

    bool showsPath() const { return showsPath_; }
    void showPath(bool show);
    /// Null unless it is asked for, and is of the board on show.
    const sweeper::SolvePath* shownPath() const;

    void makeFair(catalog::Remedy first = catalog::Remedy::Start);
    void findStart();
    void fewestClues(std::optional<catalog::Grade> grade);
    bool hasAnother() const { return proposal_ && (proposal_->next || !cluesSeen_.empty()); }
    /// The next remedy, or other clues. If there are no others, the proposal stays.
    void proposeAnother();
    void accept();
    /// Drops the proposal, and stops any search for one.
    void dropProposal();

signals:
    void changed();
    void foundNothing(flagday::catalog::NoProposal reason);

private:
    void judge(catalog::Effort effort);
    /// `ended` runs once the search has left its proposal, or none.
    void propose(const std::function<decltype(catalog::findStart)>& find,
                 const std::function<void()>& ended = {});

    Design& design_;
    /// The drawing that the verdict and any proposal are about, without its labels.
    edit::Draft drawing_;
    Job judging_;
    Job search_;
    std::optional<catalog::Verdict> verdict_;
    bool stale_ = false;
    bool showsPath_ = false;
    std::optional<catalog::Proposal> proposal_;
    /// The grade that clues were last asked for, and the answers so far.
    std::optional<catalog::Grade> cluesGrade_;
    std::vector<edit::Draft> cluesSeen_;
};

} // namespace flagday::ui

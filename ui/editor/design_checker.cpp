#include "ui/editor/design_checker.h"

namespace flagday::ui {

DesignChecker::DesignChecker(Design& design, JobPool& jobs)
    : design_(design), drawing_(edit::withLabelsOf(design.draft(), {})), judging_(jobs),
      search_(jobs) {
    connect(&design, &Design::draftChanged, this, [this] {
        const edit::Draft drawing = edit::withLabelsOf(design_.draft(), {});
        if (std::exchange(drawing_, drawing) == drawing) {
            return;
        }
        dropProposal();
        stale_ = true;
        judge(catalog::Effort::Quick);
    });
    connect(&design, &Design::changed, this, [this] {
        if (design_.editor().anchor()) {
            dropProposal();
        }
    });
    connect(&judging_, &Job::progressed, this, [this] {
        if (std::exchange(stale_, false)) {
            verdict_.reset();
            emit changed();
        }
    });
    judge(catalog::Effort::Quick);
}

void DesignChecker::accept() {
    if (proposal_) {
        design_.change([this](edit::Editor& editor) {
            editor.replace(edit::withLabelsOf(proposal_->draft, editor.draft()));
        });
        dropProposal();
    }
}

void DesignChecker::dropProposal() {
    if (proposal_ || search_.running()) {
        search_.cancel();
        proposal_.reset();
        emit changed();
    }
}

void DesignChecker::judge(catalog::Effort effort) {
    judging_.start(
        [game = design_.game(), draft = design_.draft(), effort](const TaskControl& control) {
            return catalog::judge(game, draft, effort, control);
        },
        [this, effort](const catalog::Verdict& verdict) {
            verdict_ = verdict;
            stale_ = false;
            if (effort == catalog::Effort::Quick && verdict.mayImprove()) {
                judge(catalog::Effort::Thorough);
            }
            emit changed();
        });
}

void DesignChecker::showPath(bool show) {
    showsPath_ = show;
    emit changed();
}

const sweeper::SolvePath* DesignChecker::shownPath() const {
    // The verdict may still be of the size before.
    const bool shown = showsPath_ && !proposal_ && verdict_ && verdict_->path &&
                       verdict_->path->solveSteps.size() == design_.draft().size();
    return shown ? &*verdict_->path : nullptr;
}

void DesignChecker::findStart() {
    cluesSeen_.clear();
    propose(catalog::findStart);
}

void DesignChecker::makeFair(catalog::Remedy first) {
    cluesSeen_.clear();
    propose([first](GameId game, const edit::Draft& draft, const TaskControl& control) {
        return catalog::makeFair(game, draft, control, first);
    });
}

void DesignChecker::fewestClues(std::optional<catalog::Grade> grade) {
    cluesGrade_ = grade;
    cluesSeen_.clear();
    propose(
        [grade](GameId game, const edit::Draft& draft, const TaskControl& control) {
            return catalog::fewestClues(game, draft, grade, control);
        },
        [this] {
            if (proposal_) {
                cluesSeen_ = {proposal_->draft};
            }
        });
}

void DesignChecker::proposeAnother() {
    if (const auto next = proposal_.value().next) {
        makeFair(*next);
        return;
    }
    propose(
        [grade = cluesGrade_, seen = cluesSeen_](GameId game, const edit::Draft& draft,
                                                 const TaskControl& control) {
            return catalog::otherClues(game, draft, grade, seen, control);
        },
        [this, before = proposal_] {
            if (proposal_) {
                cluesSeen_.push_back(proposal_->draft);
            } else {
                proposal_ = before;
            }
        });
}

void DesignChecker::propose(const std::function<decltype(catalog::findStart)>& find,
                            const std::function<void()>& ended) {
    proposal_.reset();
    design_.change(&edit::Editor::cancelStroke);
    search_.start([game = design_.game(), draft = design_.draft(),
                   find](const TaskControl& control) { return find(game, draft, control); },
                  [this, ended](const Result<catalog::Proposal, catalog::NoProposal>& found) {
                      if (found) {
                          proposal_ = *found;
                      }
                      if (ended) {
                          ended();
                      }
                      emit changed();
                      if (!found) {
                          emit foundNothing(found.error());
                      }
                  });
    emit changed();
}

} // namespace flagday::ui

#include "ui/play/replay/spoken_steps.h"

#include "ui/wording/cells.h"
#include "ui/wording/reviews.h"

#include <QCoreApplication>

namespace flagday::ui {
namespace {

struct StepWords {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::StepWords)
};

/// `cell` is the move's place, with or without what is there.
QString nameOfMove(MoveKind kind, const QString& cell) {
    switch (kind) {
    case MoveKind::Try: return StepWords::tr("a step towards %1").arg(cell);
    case MoveKind::Flip: return StepWords::tr("a flip");
    case MoveKind::Dig: return StepWords::tr("a dig at %1").arg(cell);
    case MoveKind::Chord: return StepWords::tr("a dig round %1").arg(cell);
    case MoveKind::Flag:
    case MoveKind::Question:
    case MoveKind::MaybeMine:
    case MoveKind::MaybeSafe: return StepWords::tr("a mark at %1").arg(cell);
    case MoveKind::Unmark: return StepWords::tr("a mark taken off %1").arg(cell);
    case MoveKind::RubOut: return StepWords::tr("the pencil marks rubbed out");
    case MoveKind::Undo: return StepWords::tr("an undo");
    case MoveKind::Redo: return StepWords::tr("a redo");
    case MoveKind::GiveUp: return StepWords::tr("giving up");
    }
    return {};
}

QString remarksOnMove(std::span<const catalog::Remark> remarks, int move) {
    QString words;
    for (const catalog::Remark& remark :
         std::ranges::equal_range(remarks, move, {}, &catalog::Remark::move)) {
        words += ' ' + wording::describe(remark);
    }
    return words;
}

} // namespace

QString SpokenSteps::afterStep() const {
    QString words = StepWords::tr("Before the first step.");
    if (played > 0) {
        const Move last = moves[played - 1].move;
        const QString cell = hasCell(last.kind) ? wording::cellName(picture, last.cell) : QString();
        words = StepWords::tr("Step %1 of %2: %3.")
                    .arg(played)
                    .arg(moves.size())
                    .arg(nameOfMove(last.kind, cell)) +
                remarksOnMove(remarks, played - 1);
    }
    return remarksOnMove(remarks, played).isEmpty() ? words : words + '\n' + beforeStep();
}

QString SpokenSteps::beforeStep() const {
    const Move next = moves[played].move;
    return StepWords::tr("Next comes step %1: %2.")
               .arg(played + 1)
               .arg(nameOfMove(next.kind, wording::placeName(next.cell))) +
           remarksOnMove(remarks, played);
}

} // namespace flagday::ui

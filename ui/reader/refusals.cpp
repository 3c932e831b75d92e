#include "ui/reader/refusals.h"

#include "ui/board/board_panel.h"
#include "ui/wording/reading.h"

namespace flagday::ui {
namespace {

/// The board as it was before the action that is being handled.
struct BeforeAction {
    QPointer<BoardPanel> panel;
    Cell cursor;
    bool changed = false;
};

bool asksToDig(const Action& action) {
    const auto* act = std::get_if<Act>(&action);
    return act != nullptr &&
           (act->verb == Verb::Use || act->verb == Verb::Chord || act->verb == Verb::Release);
}

} // namespace

void announceRefusals(Context& context) {
    Stage& stage = context.stage;
    const auto before = std::make_shared<BeforeAction>();
    QObject::connect(&stage, &Stage::aboutToHandle, &stage, [&stage, before] {
        BoardPanel* panel = stage.surface() == stage.page() ? stage.page()->boardPanel() : nullptr;
        const bool inPlay = panel != nullptr && stage.page()->subject().live &&
                            panel->picture().header.status != Status::Paused &&
                            !stage.page()->subject().over();
        *before = inPlay ? BeforeAction{panel, panel->picture().cursor} : BeforeAction();
    });
    QObject::connect(&context.events, &PageEvents::happened, &stage, [before](GameId, Event event) {
        before->changed |= event != Event::CursorMoved;
    });
    QObject::connect(&stage, &Stage::handled, &stage, [&context, before](const Action& action) {
        if (before->panel == nullptr || before->changed) {
            return;
        }
        const Picture& picture = before->panel->picture();
        const auto* step = std::get_if<Step>(&action);
        const QString report = step != nullptr
                                   ? wording::stepReport(picture, before->cursor, step->direction)
                               : asksToDig(action) ? wording::refusalReport(picture)
                                                   : QString();
        if (!report.isEmpty()) {
            emit context.events.announced(report);
        }
    });
}

} // namespace flagday::ui

#pragma once

#include "ui/board/board_panel.h"
#include "ui/editor/canvas/drawing_input.h"
#include "ui/editor/canvas/guides.h"
#include "ui/editor/design_checker.h"

namespace flagday::ui {

/// The editor's board: the draft, or a proposal for it, under its guides and the verdict's marks.
class EditorBoard : public BoardPanel {
    Q_OBJECT

public:
    EditorBoard(Context& context, Page& page, const Design& design, const DrawingInput& drawing,
                const DesignChecker& checker);

    /// Shows the board as it will be before the first move.
    void setPlayersView(bool on);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void redraw();
    const edit::Draft& shownDraft() const;
    catalog::DraftView shownView() const;
    Guides guides(bool hasPlayer) const;
    QStringList remarksOn(Cell cell) const;
    void announceStep();
    void showProposal();
    void draw(const QMouseEvent& event, std::optional<Cell> under);

    Context& window_;
    const Design& design_;
    const DrawingInput& drawing_;
    const DesignChecker& checker_;
    GuideItem* guides_;
    FlashLimiter flashes_;
    Alarm nextFlash_{window_.time, [this] { redraw(); }};
    /// As it was last told to those who do not see it.
    edit::Canvas announced_;
    bool playersView_ = false;
    /// The button that is making a stroke.
    Qt::MouseButton dragging_ = Qt::NoButton;
};

} // namespace flagday::ui

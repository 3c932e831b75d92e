#pragma once

#include "core/input/scanner.h"
#include "ui/access/pointer_keeper.h"

namespace flagday::ui {

/// The strip under the page. It names the lit stop, and has a chip for each stop of the group
/// that the page has no control for.
class ScanBar : public QWidget {
    Q_OBJECT

public:
    ScanBar(Context& context, const Scanner& scanner, const PointerKeeper& pointer);

    QString caption() const;
    std::vector<const Choice*> chips() const;
    /// Shows what is lit, and tells screen readers unless the scan speaks for itself.
    void follow();

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the room that they took.
    QRect paintChips(QPainter& painter) const;

    Context& context_;
    const Scanner& scanner_;
    const PointerKeeper& pointer_;
};

} // namespace flagday::ui

#pragma once

#include "core/input/scanner.h"
#include "ui/kit/context.h"

#include <QPainterPath>

namespace flagday::ui {

QStringList highlightColourNames();
QColor highlightColour(const Preferences& preferences);

/// A clear sheet over the stage that outlines the lit stop and the next few, or the whole page
/// while the scan rests.
class Highlight : public QWidget {
    Q_OBJECT

public:
    Highlight(Context& context, const Scanner& scanner);

    /// Scrolls to what is lit, and draws it.
    void follow();

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    void bringLitIntoView();
    QPainterPath outlineOf(const Choice& stop) const;
    QRegion regionOf(const std::vector<Cell>& cells) const;

    Context& context_;
    const Scanner& scanner_;
    /// The stop that was last scrolled to. Scroll would undo itself if that were done again.
    std::pair<std::vector<int>, std::vector<Cell>> revealed_;
};

} // namespace flagday::ui

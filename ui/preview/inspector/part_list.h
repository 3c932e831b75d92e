#pragma once

#include "ui/kit/controls/stepper.h"
#include "ui/preview/inspector/frame_parts.h"

namespace flagday::ui {

/// A listing of a frame's parts that keeps one of them chosen and in sight. Those that have no
/// hand in the chosen scan line are dimmed.
class PartList : public QWidget {
    Q_OBJECT

public:
    PartList();

    /// The chosen part stays so if it has a hand in `line`. Otherwise the first that has is chosen.
    /// With no parts it says `none`.
    void setParts(FrameParts parts, int line, const QString& none);
    /// Those of the chosen part.
    std::vector<int> lines() const;

signals:
    /// The user chose a part. Of its lines, this is the nearest to the chosen one.
    void lineWanted(int line);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    bool isOnLine(const FramePart& part) const;
    QSize pictureSize(const FramePart& part) const;
    /// Where each part is painted, with the chosen one as near the middle as the ends allow.
    std::vector<QRect> places() const;
    QRect sheet() const;
    void paintPart(QPainter& painter, const FramePart& part, QRect place) const;

    FrameParts parts_;
    int line_ = 0;
    /// It is how keys, a stick, a switch and a screen reader go through the list.
    Stepper* chosen_;
};

} // namespace flagday::ui

#pragma once

#include "ui/preview/tv_view.h"

namespace flagday::ui {

/// The inspector's television. It marks the lines where a DLI fires at the left, and the chosen
/// line at the right. The mouse chooses a line.
class BeamView : public TvView {
    Q_OBJECT

public:
    using TvView::TvView;

    void setLines(int chosen, std::vector<int> interrupted);
    /// Dims every other line. With none, all are lit.
    void setSpotlit(std::vector<int> lines);
    const std::vector<int>& spotlit() const { return spotlit_; }

signals:
    void lineChosen(int line);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF rectOf(int line) const;

    int chosen_ = 0;
    std::vector<int> interrupted_;
    std::vector<int> spotlit_;
};

} // namespace flagday::ui

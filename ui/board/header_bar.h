#pragma once

#include "core/play/picture.h"
#include "ui/art/look.h"
#include "ui/kit/controls/widgets.h"

namespace flagday::ui {

class PixelView;
class Readout;

/// The counters, the smiley and the clock above a board.
class HeaderBar : public QWidget {
    Q_OBJECT

public:
    HeaderBar();

    void setPicture(const Picture& picture, Look look);

    /// Adds par to the counters, as a dash while there is none to show.
    void setPar(std::optional<int> par, Look look);

signals:
    void smileyPressed();

private:
    Readout* counter_;
    Readout* second_;
    Readout* par_;
    Readout* clock_;
    QPushButton* smiley_;
    PixelView* face_;
    std::optional<std::pair<Face, Look>> drawnFace_;
};

} // namespace flagday::ui

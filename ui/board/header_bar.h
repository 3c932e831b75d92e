#pragma once

#include "core/play/clock.h"
#include "core/play/picture.h"
#include "ui/art/look.h"
#include "ui/kit/controls/widgets.h"

namespace flagday::ui {

class PixelView;
class Readout;

/// The counter, the smiley and the clock above a race.
class HeaderBar : public QWidget {
    Q_OBJECT

public:
    HeaderBar();

    void setPicture(const Picture& picture, Look look);

    /// Shows the clock to a tenth of a second, until the next picture.
    void setTenths(Millis elapsed, Look look);

signals:
    void smileyPressed();

private:
    Readout* counter_;
    Readout* clock_;
    QPushButton* smiley_;
    PixelView* face_;
    std::optional<std::pair<Face, Look>> drawnFace_;
};

} // namespace flagday::ui

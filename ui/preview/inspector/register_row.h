#pragma once

#include "core/atari/trace.h"

#include <QWidget>

namespace flagday::ui {

/// The colour registers as swatches, and CHBASE, each with its name and value.
class RegisterRow : public QWidget {
    Q_OBJECT

public:
    RegisterRow();

    void setRegisters(const atari::PictureRegisters& registers, atari::Tv tv);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Swatch {
        QString name;
        QString value;
        QColor colour;
    };

    std::vector<Swatch> swatches_;
};

} // namespace flagday::ui

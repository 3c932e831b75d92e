#pragma once

#include "ui/kit/controls/widgets.h"

namespace flagday::ui {

/// Words and buttons, for the place that a board page keeps for them.
class Tray : public QWidget {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t { Wide, Stacked, Narrow };

    Tray();

    virtual void setShape(Shape shape);

    QVBoxLayout* words() const { return words_; }
    QHBoxLayout* buttons() const { return buttons_; }

private:
    QVBoxLayout* words_;
    QHBoxLayout* buttons_;
};

} // namespace flagday::ui

#pragma once

#include "ui/library/shelf.h"

#include <QScrollArea>

namespace flagday::ui {

/// A tab for each shelf, which scroll when there are many.
class ShelfList : public QScrollArea {
    Q_OBJECT

public:
    static constexpr double widthInEms = 12.5;

    ShelfList();

    void setShelves(const std::vector<Shelf>& shelves, int current, Look look);

signals:
    void chosen(int index);
};

} // namespace flagday::ui

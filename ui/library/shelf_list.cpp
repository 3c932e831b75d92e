#include "ui/library/shelf_list.h"

#include "ui/art/icons.h"
#include "ui/art/library_icons.h"
#include "ui/art/share_icons.h"
#include "ui/art/tile_set.h"
#include "ui/kit/controls/widgets.h"

namespace flagday::ui {
namespace {

QIcon iconOf(const Shelf& shelf, Look look) {
    if (const auto game = shelf.game()) {
        return QPixmap::fromImage(
            TileSet(iconSize().width(), look).image(catalog::kitOf(*game).brushes.front().tile));
    }
    if (shelf.kind() == ShelfKind::Pack) {
        return icons::icon(shelf.pack().own ? icons::shelves : icons::intoTray);
    }
    return icons::icon(shelf.kind() == ShelfKind::Daily        ? icons::calendar
                       : shelf.kind() == ShelfKind::Unfinished ? icons::clock
                                                               : icons::bookmark);
}

} // namespace

ShelfList::ShelfList() {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(ems(widthInEms));
    viewport()->setAutoFillBackground(false);
}

void ShelfList::setShelves(const std::vector<Shelf>& shelves, int current, Look look) {
    QStringList titles;
    std::ranges::transform(shelves, std::back_inserter(titles), &Shelf::title);
    QWidget* tabs = makeTabs(
        titles, current, [this](int index) { emit chosen(index); }, QBoxLayout::TopToBottom);
    tabs->setObjectName("tabs");
    // The list scrolls before its tabs are squeezed.
    tabs->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    tabs->setAccessibleName(tr("Shelves"));
    const QList<QPushButton*> buttons = tabs->findChildren<QPushButton*>();
    for (int index = 0; index < buttons.size(); ++index) {
        const QString title = buttons[index]->text();
        styled(buttons[index], "shelf")->setIcon(iconOf(shelves[index], look));
        buttons[index]->setText(
            ' ' + (shelves[index].pack().id == 0
                       ? title
                       : fontMetrics().elidedText(title, Qt::ElideRight, ems(widthInEms - 4))));
    }
    auto* column = new QWidget;
    column->setLayout(makeColumn({tabs, nullptr}, 0));
    if (QWidget* old = takeWidget()) {
        old->deleteLater();
    }
    setWidget(column);
    column->setAutoFillBackground(false);
    ensureWidgetVisible(buttons[current]);
}

} // namespace flagday::ui

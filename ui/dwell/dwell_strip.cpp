#include "ui/dwell/dwell_strip.h"

#include "ui/art/icons.h"
#include "ui/kit/commands/command_ids.h"
#include "ui/kit/controls/widgets.h"

#include <QScrollBar>

namespace flagday::ui {
namespace {

constexpr double stripButtonInEms = 2.6;

QScrollBar* barTowards(const QAbstractScrollArea& area, Direction direction) {
    return moved({}, direction).x != 0 ? area.horizontalScrollBar() : area.verticalScrollBar();
}

bool canScroll(const QAbstractScrollArea* area) {
    return area != nullptr && area->isVisible() && area->isEnabled() &&
           (area->horizontalScrollBar()->maximum() > 0 || area->verticalScrollBar()->maximum() > 0);
}

QPushButton* enlarged(QPushButton* button) {
    button->setFocusPolicy(Qt::NoFocus);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    button->setMinimumWidth(ems(stripButtonInEms));
    return button;
}

} // namespace

DwellStrip::DwellStrip(Context& context)
    : stage_(context.stage), rest_(makeButton(tr("Rest"), {}, icons::pause)),
      menu_(makeButton(
          tr("Menu"), [this] { stage_.run(menuCommand); }, icons::menu)) {
    setObjectName("dwellStrip");
    setFixedHeight(ems(stripButtonInEms + .4));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(ems(.4), ems(.2), ems(.4), ems(.1));
    row->setSpacing(ems(.5));
    rest_->setCheckable(true);
    connect(rest_, &QPushButton::toggled, this, [this](bool resting) {
        rest_->setText(' ' + (resting ? tr("Go on") : tr("Rest")));
        rest_->setAccessibleName(rest_->text().trimmed());
        rest_->setIcon(icons::icon(resting ? icons::play : icons::pause));
    });
    row->addWidget(enlarged(rest_), 1);
    row->addLayout(offers_, 4);
    const std::array names{tr("Scroll up"), tr("Scroll down"), tr("Scroll left"),
                           tr("Scroll right")};
    const std::array signs{u'▲', u'▼', u'◀', u'▶'};
    for (const Direction direction : allDirections) {
        const auto index = static_cast<std::size_t>(direction);
        QPushButton* arrow =
            makeButton(QChar(signs.at(index)), [this, direction] { scroll(direction); });
        arrow->setAccessibleName(names.at(index));
        arrow->setAutoRepeat(true);
        arrows_ << arrow;
        row->addWidget(enlarged(arrow));
    }
    row->addWidget(enlarged(menu_), 1);
}

void DwellStrip::offer(const std::vector<Choice>& stops) {
    const QAbstractScrollArea* area = scrolled();
    for (const Direction direction : allDirections) {
        arrows_[static_cast<int>(direction)]->setEnabled(
            area != nullptr && barTowards(*area, direction)->maximum() > 0);
    }
    menu_->setEnabled(stage_.surface() == stage_.page());

    std::vector<Choice> wanted;
    std::ranges::copy_if(stops, std::back_inserter(wanted), [](const Choice& stop) {
        return stop.action && !stop.name.empty() && !std::holds_alternative<Press>(*stop.action) &&
               stop.action != Action(Command{menuCommand});
    });
    if (std::exchange(offered_, wanted) == wanted && offers_->count() > 0) {
        return;
    }
    clearLayout(offers_);
    constexpr int usualOffers = 3;
    offers_->addStretch(std::max(usualOffers - static_cast<int>(wanted.size()), 0));
    int place = 0;
    for (const Choice& stop : wanted) {
        QPushButton* button =
            makeButton(QString::fromStdString(stop.name),
                       [this, action = *stop.action] { stage_.dispatch(action, stage_.device()); });
        // Undo keeps the last place, so that it never comes where the eye expects another.
        offers_->insertWidget(stop.action == Action(Command{command::undo}) ? -1 : place++,
                              enlarged(button), 1);
    }
}

void DwellStrip::notePointerOver(QWidget* widget) {
    for (; widget != nullptr; widget = widget->parentWidget()) {
        if (auto* area = qobject_cast<QAbstractScrollArea*>(widget); canScroll(area)) {
            pointedArea_ = area;
            return;
        }
    }
}

QAbstractScrollArea* DwellStrip::scrolled() const {
    const auto areas =
        QList{pointedArea_.data()} + stage_.surface()->findChildren<QAbstractScrollArea*>();
    const auto found = std::ranges::find_if(areas, canScroll);
    return found == areas.end() ? nullptr : *found;
}

void DwellStrip::scroll(Direction direction) {
    if (const QAbstractScrollArea* area = scrolled()) {
        QScrollBar* bar = barTowards(*area, direction);
        const Cell unit = moved({}, direction);
        bar->setValue(bar->value() + (unit.x + unit.y) * bar->pageStep() / 2);
    }
}

} // namespace flagday::ui

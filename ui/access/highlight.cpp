#include "ui/access/highlight.h"

#include "ui/access/stop_names.h"
#include "ui/access/switch_setup.h"
#include "ui/kit/stage/control_tree.h"

#include <QEvent>
#include <QPainter>

#include <ranges>

namespace flagday::ui {
namespace {

constexpr std::size_t nextStopsShown = 3;
constexpr double controlCornerRadius = 8;
constexpr QMargins controlMargins{3, 3, 3, 3};

/// The black edge keeps the line visible on any tile, in any colour.
void strokeEdged(QPainter& painter, const QPainterPath& path, const QColor& colour, double width,
                 Qt::PenStyle style = Qt::SolidLine) {
    const double edge = std::min(width, 3.);
    painter.strokePath(path, {Qt::black, width + edge, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin});
    painter.strokePath(path, {colour, width, style, Qt::FlatCap, Qt::RoundJoin});
}

} // namespace

QStringList highlightColourNames() {
    return {Highlight::tr("Green"),   Highlight::tr("Yellow"), Highlight::tr("Orange"),
            Highlight::tr("Magenta"), Highlight::tr("Cyan"),   Highlight::tr("White")};
}

QColor highlightColour(const Preferences& preferences) {
    constexpr std::array<QRgb, setting::highlightColour.most + 1> colours{
        0x4dff66, 0xffee33, 0xff9922, 0xff66ee, 0x33eeff, 0xffffff};
    return colours.at(preferences.get(setting::highlightColour));
}

Highlight::Highlight(Context& context, const Scanner& scanner)
    : QWidget(&context.stage), context_(context), scanner_(scanner) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(context.stage.rect());
    context.stage.installEventFilter(this);
    show();
}

void Highlight::follow() {
    raise();
    update();
    if (const BoardPanel* board = boardOn(context_.stage)) {
        connect(board, &BoardPanel::cellsMoved, this, qOverload<>(&QWidget::update),
                Qt::UniqueConnection);
    }
    // Later, because controls that have just been made have no place yet.
    QMetaObject::invokeMethod(this, &Highlight::bringLitIntoView, Qt::QueuedConnection);
}

void Highlight::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor colour = highlightColour(context_.preferences);
    const double thick = ems(.35);
    if (scanner_.resting()) {
        QPainterPath page;
        page.addRect(rect().adjusted(2, 2, -2, -2));
        strokeEdged(painter, page, colour, thick / 2, Qt::DashLine);
        return;
    }
    const Choice* lit = scanner_.lit();
    if (context_.preferences.get(setting::showNextStops)) {
        double nearness = 1;
        for (const Choice* next : scanner_.upcoming(nextStopsShown)) {
            painter.setOpacity(nearness);
            strokeEdged(painter, outlineOf(*next), colour, thick / 2.5, Qt::DotLine);
            nearness -= .25;
        }
        painter.setOpacity(1);
    }
    if (lit != nullptr && lit->kind == Choice::Kind::Back) {
        strokeEdged(painter, outlineOf(scanner_.group()), colour, thick * .6, Qt::DashLine);
    } else if (lit != nullptr) {
        // Round big tiles the frame grows, or their own edges would outshine it.
        const double forTiles =
            lit->cells.empty() ? 0 : regionOf({lit->cells.front()}).boundingRect().height() / 8.;
        strokeEdged(painter, outlineOf(*lit), colour, std::max(thick, forTiles));
    }
}

bool Highlight::eventFilter(QObject* /*receiver*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        setGeometry(context_.stage.rect());
    }
    return false;
}

void Highlight::bringLitIntoView() {
    const Choice* lit = scanner_.lit();
    if (lit == nullptr) {
        return;
    }
    const std::pair place(lit->controls, lit->cells);
    if (std::exchange(revealed_, place) == place) {
        return;
    }
    // The first comes last, so that it is the one in sight when they do not all fit.
    for (const int id : std::views::reverse(lit->controls)) {
        if (QWidget* control = findControl(&context_.stage, id)) {
            bringIntoView(control);
        }
    }
    if (BoardPanel* board = boardOn(context_.stage); board != nullptr && !lit->cells.empty()) {
        board->reveal(lit->cells.back());
        board->reveal(lit->cells.front());
    }
    update();
}

QPainterPath Highlight::outlineOf(const Choice& stop) const {
    QPainterPath outline;
    outline.addRegion(regionOf(stop.cells));
    outline = outline.simplified();
    for (const int id : stop.controls) {
        const QWidget* control = findControl(&context_.stage, id);
        const QRect seen = control != nullptr ? control->visibleRegion().boundingRect() : QRect();
        if (!seen.isEmpty()) {
            outline.addRoundedRect(seen.translated(control->mapTo(&context_.stage, QPoint())) +
                                       controlMargins,
                                   controlCornerRadius, controlCornerRadius);
        }
    }
    return outline;
}

QRegion Highlight::regionOf(const std::vector<Cell>& cells) const {
    const BoardPanel* board = boardOn(context_.stage);
    if (board == nullptr) {
        return {};
    }
    QRegion region;
    for (const Cell cell : cells) {
        region += board->rectOf(cell).toAlignedRect() & board->rect();
    }
    return region.translated(board->mapTo(&context_.stage, QPoint()));
}

} // namespace flagday::ui

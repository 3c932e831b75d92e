#include "ui/play/ending/confetti.h"

#include "core/base/random.h"

#include <QPainter>

namespace flagday::ui {
namespace {

constexpr Millis showerTime{2400};

} // namespace

Confetti::Confetti(Time& time, Look look, int pieces)
    : time_(time), thrown_(time.now()), look_(look), pieces_(pieces),
      nextFrame_(time, [this] { fall(); }) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    nextFrame_.setIn(frameTime);
}

void Confetti::paintEvent(QPaintEvent* /*event*/) {
    const std::array colours{look_.colour(Hue::Red, 10), look_.colour(Hue::Grey, 14),
                             look_.colour(Hue::Sky, 11)};
    const double progress = std::chrono::duration<double>(time_.now() - thrown_) / showerTime;
    // The same seed in every frame gives each piece the same path.
    Random random(thrown_.count());
    const auto share = [&random] { return random.below(1000) / 1000.; };
    QPainter painter(this);
    for (int piece = 0; piece < pieces_; ++piece) {
        const double above = share();
        const double depth = progress * (1 + above) * (1 + share() / 2) - above;
        const double sway = std::sin(progress * 12 + piece);
        const int side = random.between(5, 9);
        painter.fillRect(qRound(share() * width() + sway * 14), qRound(depth * height()) - side,
                         side, sway > 0 ? side : side / 2, colours[piece % colours.size()]);
    }
}

void Confetti::fall() {
    if (time_.now() - thrown_ >= showerTime) {
        deleteLater();
        return;
    }
    update();
    nextFrame_.setIn(frameTime);
}

} // namespace flagday::ui

#pragma once

#include "tests/support/suite.h"
#include "tests/ui/support/boards.h"
#include "tests/ui/support/player.h"
#include "ui/preview/commands.h"
#include "ui/preview/live_screen.h"
#include "ui/preview/tv_view.h"

#include <QDockWidget>
#include <QTest>

namespace flagday::test {

/// A player with an eye on the television.
class Viewer : public Player {
public:
    QDockWidget& dock() const { return *window().findChild<QDockWidget*>(); }
    ui::LiveScreen& live() const { return *window().findChild<ui::LiveScreen*>(); }
    ui::BoardPanel& panel() const { return *stage().page()->findChild<ui::BoardPanel*>(); }

    /// The one that is in sight, or null.
    ui::TvView* tv() const {
        const auto sets = window().findChildren<ui::TvView*>();
        const auto found = std::ranges::find_if(sets, &QWidget::isVisible);
        return found == sets.end() ? nullptr : *found;
    }

    /// The television's frame, once it has had the time to follow.
    atari::Frame watch() {
        wait(Millis(40));
        return tv()->frame();
    }

    void clickTv(Cell cell, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mouseClick(tv(), button, {}, panel().rectOf(cell).center().toPoint());
        watch();
    }
};

/// What an Atari that has shown nothing else makes of a picture.
inline atari::Frame frameOf(const Picture& picture, atari::Tv tv = atari::Tv::Pal) {
    screen::Screen screen(tv);
    screen.show(picture);
    return screen.frame();
}

} // namespace flagday::test

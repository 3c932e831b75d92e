#include "app/desktop/memory.h"

#include "ui/kit/controls/pixel_view.h"
#include "ui/kit/stage/stage.h"

#include <QTimer>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace flagday {

void trimMemoryBetweenPages([[maybe_unused]] ui::Stage& stage) {
#ifdef __GLIBC__
    const auto trimSoon = [&stage] {
        QTimer::singleShot(2 * ui::PixelView::imageKeptFor, &stage, [] { malloc_trim(0); });
    };
    QObject::connect(&stage, &ui::Stage::pageAdded, &stage, trimSoon);
    trimSoon();
#endif
}

} // namespace flagday

#include "app/desktop/memory.h"

#include "ui/kit/stage/stage.h"

#include <QTimer>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace flagday {

void trimMemoryBetweenPages([[maybe_unused]] ui::Stage& stage) {
#ifdef __GLIBC__
    QObject::connect(&stage, &ui::Stage::pageAdded, &stage, [&stage] {
        QTimer::singleShot(std::chrono::milliseconds(200), &stage, [] { malloc_trim(0); });
    });
#endif
}

} // namespace flagday

#include "ui/preview/try_on_atari.h"

#include "ui/devices/gamepad.h"
#include "ui/preview/atari_page.h"
#include "ui/sound/sound.h"
#include "ui/wording/export_errors.h"

namespace flagday::ui {

void tryOnAtari(Context& context, const catalog::Puzzle& puzzle) {
    if (const auto program = catalog::atariProgram(puzzle)) {
        context.stage.open(new AtariPage(context, *program, catalog::gameOf(puzzle.board)));
    } else {
        context.stage.tell(AtariPage::tr("Try on Atari"), wording::describe(program.error()));
    }
}

void plugIntoAtari(Stage& stage, Gamepad& gamepad, Sound& sound) {
    QObject::connect(&stage, &Stage::surfaceChanged, &sound, [&] {
        if (const auto* page = qobject_cast<AtariPage*>(stage.page())) {
            QObject::connect(&gamepad, &Gamepad::joystickChanged, page, &AtariPage::setGamepad,
                             Qt::UniqueConnection);
            QObject::connect(page, &AtariPage::sounded, &sound, &Sound::queue,
                             Qt::UniqueConnection);
        }
    });
}

} // namespace flagday::ui

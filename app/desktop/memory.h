#pragma once

namespace flagday::ui {
class Stage;
}

namespace flagday {

/// Gives freed memory back to the system a moment after each change of page. Otherwise glibc keeps
/// the room of every large picture that was ever drawn, and the program seems to grow for ever.
void trimMemoryBetweenPages(ui::Stage& stage);

} // namespace flagday

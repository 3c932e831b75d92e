#pragma once

#include <QStringList>

namespace flagday::ui {

/// The English titles and notes of resources/packs, in order, marked so that lupdate finds them.
QStringList markedPackTitles();

/// The same for the notes of their lessons.
QStringList markedLessonNotes();

} // namespace flagday::ui

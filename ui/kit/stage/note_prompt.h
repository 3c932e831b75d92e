#pragma once

#include "ui/kit/stage/prompt.h"

#include <functional>

namespace flagday::ui {

class Stage;

/// Edits the note of a board or a pack. The note is kept as it is typed, so that only Cancel takes
/// it back.
class NotePrompt : public Prompt {
    Q_OBJECT

public:
    NotePrompt(Stage& stage, const QString& title, const QString& text, const QString& note,
               const std::function<void(const QString&)>& keep);
};

} // namespace flagday::ui

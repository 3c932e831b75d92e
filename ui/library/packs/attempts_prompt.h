#pragma once

#include "core/storage/library/pack_results.h"
#include "ui/kit/context.h"
#include "ui/kit/stage/prompt.h"

namespace flagday::ui {

/// Each of one player's attempts at one board, the latest first, to be read or watched.
class AttemptsPrompt : public Prompt {
    Q_OBJECT

public:
    AttemptsPrompt(Context& context, const QString& title, const storage::Mark& mark);

    /// A mark in a few words, for its cell of the markbook.
    static QString summaryOf(const storage::Mark& mark);

private:
    QWidget* makeAttemptRow(Context& context, const storage::CheckedAttempt& checked);
};

} // namespace flagday::ui

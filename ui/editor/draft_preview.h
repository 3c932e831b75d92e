#pragma once

#include "core/catalog/drafts.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/kit/controls/stepper.h"
#include "ui/kit/stage/prompt.h"

namespace flagday::ui {

/// Shows in a prompt the draft that the prompt's controls would make.
class DraftPreview : public PixelView {
public:
    DraftPreview(Prompt* prompt, GameId game, Look look);

    // These add a control below, which the preview follows.
    Stepper* addNumber(const QString& name, int least, int most, int value);
    Stepper* addOptions(const QString& name, const QStringList& options);

    void follow(std::function<edit::Draft()> make);
    void redraw();

private:
    Stepper* add(const QString& name, Stepper* stepper);

    Prompt* prompt_;
    GameId game_;
    Look look_;
    QLabel* caption_;
    std::function<edit::Draft()> make_;
};

} // namespace flagday::ui

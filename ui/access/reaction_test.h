#pragma once

#include "ui/access/setup_prompts.h"

namespace flagday::ui {

/// Times a few presses against a lamp, and the bounces that follow them. It proposes the step time
/// and the ignore time that suit them.
class ReactionTest : public ListeningPrompt {
    Q_OBJECT

public:
    explicit ReactionTest(OneSwitch& oneSwitch);

    void hear(const QString& input) override;

private:
    void darken(const QString& words);
    void light();
    void finish();

    OneSwitch& oneSwitch_;
    QLabel* lamp_;
    QLabel* progress_;
    Alarm lightsUp_;
    std::optional<Millis> litAt_;
    std::optional<Millis> pressedAt_;
    std::vector<Millis> reactions_;
    std::vector<Millis> bounces_;
};

} // namespace flagday::ui

#pragma once

#include "ui/kit/controls/widgets.h"
#include "ui/kit/stage/prompt.h"
#include "ui/kit/time.h"

namespace flagday::ui {

/// A prompt that counts seconds down, and closes by itself at the end.
class CountdownPrompt : public Prompt {
    Q_OBJECT

public:
    using Wording = std::function<QString(int seconds)>;

    CountdownPrompt(Time& time, const QString& title, const QString& text, Millis length,
                    Wording wording);

    /// Makes the whole countdown at least this long.
    void lengthenTo(Millis length);

signals:
    void ranOut();

private:
    void countDown();

    Time& time_;
    Millis began_;
    Millis ends_;
    Wording wording_;
    QLabel* countdown_;
    Alarm nextSecond_{time_, [this] { countDown(); }};
};

} // namespace flagday::ui

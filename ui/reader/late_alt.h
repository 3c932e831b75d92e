#pragma once

#include "ui/kit/time.h"

namespace flagday::ui {

/// Keeps Alt with a letter working under a screen reader. Qt holds each key back until the reader
/// has seen it, but carries out a shortcut at once. The press of Alt then reaches the menu that it
/// helped to open, and would close it.
class LateAlt final : public QObject {
public:
    LateAlt(Time& time, QObject* parent);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    Time& time_;
    Millis lateUntil_{};
};

} // namespace flagday::ui

#pragma once

namespace flagday::ui {

/// Qt 6.4 tells of PulseAudio's troubles only in its log. This takes those messages out of the log,
/// since a computer with no sound is no fault, and remembers whether a stream has failed.
void interceptPulseMessages();

/// Nothing else shows that a suspended sink has lost its stream, and to resume it would abort.
bool pulseStreamFailed();
void forgetPulseStreamFailure();

} // namespace flagday::ui

#pragma once

#include "ui/access/speech/voice.h"

namespace flagday::ui {

/// The speech engine that this build has. Any of its calls may block.
Voice* newVoiceEngine();

} // namespace flagday::ui

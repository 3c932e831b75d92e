#pragma once

#include "ui/kit/context.h"
#include "ui/kit/controls/setting_rows.h"
#include "ui/sound/cues.h"

#include <span>

namespace flagday::ui {

namespace setting {
inline constexpr NumberSetting volume{"sound/volume", 7, 1, 10};
inline constexpr ToggleSetting muted{"sound/muted", false};
} // namespace setting

/// Plays what happens in the games, and whatever else it is asked to. No call waits, and with no
/// audio device every call is harmless.
class Sound : public QObject {
    Q_OBJECT

public:
    explicit Sound(Context& context);

    void play(Cue cue);
    /// A frame's sound from an atari::Machine that was set to `audio::sampleRate`.
    void queue(std::span<const std::int16_t> samples);

signals:
    /// This is not sent while the sound is muted.
    void played(flagday::ui::Cue cue);

private:
    void followSetting(const QString& key);
    void followPicture(const Picture* picture);
    void sendToStream(audio::Samples samples);

    Preferences& preferences_;
    Stage& stage_;
    bool boardShown_ = false;
};

void addSoundCommands(CommandTable& commands);
SettingsSection soundSettings();

} // namespace flagday::ui

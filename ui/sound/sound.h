#pragma once

#include "ui/kit/context.h"
#include "ui/kit/controls/setting_rows.h"
#include "ui/sound/cues.h"

#include <span>

namespace flagday::ui {

class Speaker;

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
    /// A frame's sound from an atari::Machine that was set to `sampleRate`.
    void queue(std::span<const std::int16_t> samples);

signals:
    /// This is not sent while the sound is muted.
    void played(flagday::ui::Cue cue);

private:
    void followSetting(const QString& key);
    void followPicture(const Picture* picture);
    void tellSpeaker(std::function<void(Speaker&)> task);

    Preferences& preferences_;
    bool boardShown_ = false;
    /// The speaker is not started before the first sound.
    bool hasSounded_ = false;
};

void addSoundCommands(CommandTable& commands);
SettingsSection soundSettings();

} // namespace flagday::ui

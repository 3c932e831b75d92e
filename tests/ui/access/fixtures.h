#pragma once

#include "tests/ui/support/switch_player.h"

namespace flagday::test {

/// The first stop is Up, and can be chosen five times running.
inline constexpr const char* redLadder = "RR/RR/RR/RR/RR/@R";
/// The first dig shows a 1 and nothing else.
inline constexpr const char* smallMinefield = "@*.../...../...*./.....";

inline int movesMade(const Player& player) {
    return static_cast<int>(player.session().round().moves().size());
}

/// Holds Space for long enough to start scanning .
inline void holdToStart(SwitchPlayer& player) {
    player.down();
    player.wait(Millis(3000));
    player.up();
}

class RecordingVoice final : public ui::Voice {
public:
    void say(const QString& text, const ui::Accent& spokenWith) override {
        said << text;
        accent = spokenWith;
    }

    QStringList said;
    ui::Accent accent;
};

inline RecordingVoice& installVoice(const Player& player) {
    auto voice = std::make_unique<RecordingVoice>();
    RecordingVoice& installed = *voice;
    player.window().oneSwitch().setVoice(std::move(voice));
    return installed;
}

} // namespace flagday::test

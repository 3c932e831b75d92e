#include "ui/sound/sound.h"

#include "ui/games/picked_deal.h"
#include "ui/sound/speaker.h"

namespace flagday::ui {
namespace {

double volumeOf(const Preferences& preferences) {
    // Squared, so that the steps sound about even.
    const double share = preferences.get(setting::volume) / double{setting::volume.most};
    return preferences.get(setting::muted) ? 0 : share * share;
}

} // namespace

Sound::Sound(Context& context) : preferences_(context.preferences), stage_(context.stage) {
    connect(&context.events, &PageEvents::happened, this, [this](GameId game, Event event) {
        if (const auto cue = cueFor(game, event)) {
            play(*cue);
        }
    });
    connect(&context.events, &PageEvents::pictured, this, &Sound::followPicture);
    connect(&preferences_, &Preferences::changed, this, &Sound::followSetting);
}

void Sound::play(Cue cue) {
    if (!preferences_.get(setting::muted)) {
        Speaker::post(
            [cue, volume = volumeOf(preferences_), tv = preferences_.look().tv](Speaker& speaker) {
                speaker.send({volume, static_cast<int>(cue), renderCue(cue, tv)});
            });
        emit played(cue);
    }
}

void Sound::queue(std::span<const std::int16_t> samples) {
    if (!preferences_.get(setting::muted)) {
        sendToStream({samples.begin(), samples.end()});
    }
}

void Sound::followSetting(const QString& key) {
    if (key == setting::volume.key) {
        play(Cue::Step);
    } else if (key == setting::muted.key) {
        // Otherwise a slip of the keys would look like broken sound.
        stage_.notify(preferences_.get(setting::muted) ? tr("Sound is off.") : tr("Sound is on."));
    }
    for (const catalog::GameInfo& game : catalog::games()) {
        const PickedDeal picked(preferences_, game.id);
        if (const auto cues = cuesOf(game.id).levels; key == picked.levelKey() && !cues.empty()) {
            play(cues[picked.level() % cues.size()]);
        }
    }
    // Muting also ends what is sounding.
    if (key.startsWith("sound/")) {
        sendToStream({});
    }
}

void Sound::followPicture(const Picture* picture) {
    const bool appeared = !std::exchange(boardShown_, picture != nullptr) && boardShown_;
    if (appeared && std::ranges::none_of(picture->tiles, isOpen)) {
        if (const auto cue = cuesOf(picture->game).start) {
            play(*cue);
        }
    }
}

void Sound::sendToStream(audio::Samples samples) {
    Speaker::post(
        [message = audio::Message{volumeOf(preferences_), std::nullopt, std::move(samples)}](
            Speaker& speaker) { speaker.send(message); });
}

void addSoundCommands(CommandTable& commands) {
    commands.addToggle(
        {"sound.mute", QT_TRANSLATE_NOOP("Commands", "&Mute"), Menu::View, 70, "Ctrl+M"},
        setting::muted);
}

SettingsSection soundSettings() {
    return {Sound::tr("Sound"), [](SettingRows& rows) {
                rows.number(Sound::tr("Volume"), setting::volume, [](int volume) {
                    return Sound::tr("%1%").arg(volume * 100 / setting::volume.most);
                });
                rows.toggle(Sound::tr("Mute"), setting::muted);
                rows.note(Sound::tr("Every sound is made by an emulated POKEY, the Atari's sound "
                                    "chip. Nothing is told by sound alone."));
            }};
}

} // namespace flagday::ui

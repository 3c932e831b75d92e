#include "core/atari/pokey/pokey.h"
#include "core/atari/registers.h"
#include "core/audio/message.h"
#include "core/audio/mixer.h"
#include "tests/support/suite.h"

#include <sstream>

namespace flagday::audio {

class MixerTest : public QObject {
    Q_OBJECT

private slots:
    void cuesAddUpAndRestartWithoutCuttingEachOtherOff() {
        Mixer mixer;
        mixer.play(0, {1, 2, 3, 30000});
        mixer.play(1, {10, 20});
        QCOMPARE(mixer.take(1, 1), (Samples{33}));
        mixer.play(1, {10, 20});
        QCOMPARE(mixer.take(4, 1), (Samples{36, 69, INT16_MAX, 0}));
        QVERIFY(mixer.isSilent());
    }

    void aStreamThatRunsAheadDoesNotLag() {
        Mixer mixer;
        mixer.queue(Samples(sampleRate, 1));
        // After that one cut there is room again.
        mixer.queue({2});
        QCOMPARE(mixer.take(Mixer::reserve + 1, 1).back(), 6);
        QVERIFY(mixer.isSilent());
    }

    void aStreamThatComesLateHasNoGapAndKeepsItsRests() {
        constexpr std::size_t frame = sampleRate / 50;
        Mixer mixer;
        mixer.queue(Samples(frame));
        QVERIFY(mixer.isSilent());
        Samples sent(Mixer::reserve);
        Samples heard;
        // After the first, the frames come in fours, and every seventh is a rest.
        for (int now = 0, made = 0; now < 200; ++now) {
            for (; now % 4 == 0 && made <= now; ++made) {
                mixer.queue(Samples(frame, made % 7 == 6 ? 0 : 8));
                sent.insert(sent.end(), frame, made % 7 == 6 ? 0 : 24);
            }
            std::ranges::copy(mixer.take(frame, 1), std::back_inserter(heard));
        }
        sent.resize(heard.size());
        QVERIFY(heard == sent);
    }

    void fourVoicesAtFullVolumeDoNotClip() {
        for (const std::uint8_t pitch : {0, 9, 60, 255}) {
            atari::Pokey pokey(atari::Tv::Pal, sampleRate);
            for (int voice = 0; voice < 4; ++voice) {
                pokey.write(atari::reg::Audf1 + 2 * voice, pitch);
                pokey.write(atari::reg::Audc1 + 2 * voice, 0xAF);
            }
            Mixer mixer;
            mixer.queue(pokey.render(sampleRate / 10));
            const auto [least, most] = std::ranges::minmax(mixer.take(Mixer::longestBacklog, 1));
            QVERIFY2(least > INT16_MIN && most < INT16_MAX && most > 10'000,
                     qPrintable(QString::number(most)));
        }
    }

    void messagesArriveWholeOrNotAtAll() {
        const Message cue{0.25, 0, {'\n', '\r', INT16_MIN, 26}};
        const Message frame{1, std::nullopt, {}};
        const std::string cut = encode(cue).substr(0, encode(cue).size() - 1);
        std::istringstream pipe(encode(cue) + encode(frame) + cut);
        QVERIFY(readMessage(pipe) == cue);
        QVERIFY(readMessage(pipe) == frame);
        QVERIFY(!readMessage(pipe));
    }
};

FLAGDAY_SUITE(MixerTest)

} // namespace flagday::audio

#include "mixer_test.moc"

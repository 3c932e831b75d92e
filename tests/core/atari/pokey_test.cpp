#include "tests/core/atari/programs.h"

#include <cmath>
#include <set>

namespace flagday::atari {
namespace {

constexpr int sampleRate = 48'000;
using Samples = std::vector<std::int16_t>;
/// AUDF1, AUDC1 and so on up to AUDCTL.
using SoundRegisters = std::array<std::uint8_t, 9>;

/// A second of sound, after the level has settled around zero.
Samples soundOf(const SoundRegisters& values, Tv tv = Tv::Pal, int rate = sampleRate) {
    Pokey pokey(tv, rate);
    for (std::size_t index = 0; index < values.size(); ++index) {
        pokey.write(reg::Audf1 + index, values[index]);
    }
    pokey.render(rate / 4);
    return pokey.render(rate);
}

int peakOf(std::span<const std::int16_t> samples) {
    const auto [least, most] = std::ranges::minmax(samples);
    return std::max<int>(-least, most);
}

/// How often the wave swings from well below zero to well above it.
double pitchOf(const Samples& samples, int rate = sampleRate) {
    const int threshold = peakOf(samples) / 5;
    std::vector<std::size_t> rises;
    bool wasLow = false;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        if (wasLow && samples[index] > threshold) {
            rises.push_back(index);
        }
        wasLow = samples[index] < -threshold || (wasLow && samples[index] <= threshold);
    }
    return rises.size() < 2 ? 0 : (rises.size() - 1.0) * rate / (rises.back() - rises.front());
}

bool isNear(double measured, double expected) {
    return std::abs(measured / expected - 1) < 0.005;
}

/// 1 if the sound repeats after that many PAL cycles, and about 0 if it is then unrelated.
double likenessAfter(const Samples& samples, int cycles) {
    const std::size_t lag = std::lround(1.0 * cycles * sampleRate / cyclesPerSecond(Tv::Pal));
    double product = 0;
    double energy = 0;
    for (std::size_t index = lag; index < samples.size(); ++index) {
        product += samples[index] * samples[index - lag];
        energy += samples[index] * samples[index];
    }
    return product / energy;
}

} // namespace

class PokeyTest : public QObject {
    Q_OBJECT

private slots:
    void playsTheMeasuredPitches() {
        for (const int rate : {22'050, 44'100, 48'000}) {
            QVERIFY(isNear(pitchOf(soundOf({200, 0xAF}, Tv::Pal, rate), rate), 157.56));
            QVERIFY(isNear(pitchOf(soundOf({200, 0xAF}, Tv::Ntsc, rate), rate), 159.01));
            QVERIFY(isNear(pitchOf(soundOf({72, 0xAF}, Tv::Pal, rate), rate), 433.82));
            QVERIFY(isNear(pitchOf(soundOf({72, 0xAF}, Tv::Ntsc, rate), rate), 437.81));
        }
    }

    void dividesAsAudctlSays() {
        const std::initializer_list<std::pair<SoundRegisters, int>> periods{
            {{0, 0, 10, 0xA8}, 28 * 11},
            {{0, 0, 0, 0, 255, 0xA8}, 28 * 256},
            {{0, 0, 0, 0, 0, 0, 50, 0xA8}, 28 * 51},
            {{50, 0xA8, 0, 0, 0, 0, 0, 0, 0x01}, 114 * 51},
            {{150, 0xA8, 0, 0, 0, 0, 0, 0, 0x40}, 150 + 4},
            {{0, 0, 0, 0, 150, 0xA8, 0, 0, 0x20}, 150 + 4},
            {{0, 0, 50, 0xA8, 0, 0, 0, 0, 0x40}, 28 * 51},
            {{0x10, 0, 0x01, 0xA8, 0, 0, 0, 0, 0x10}, 28 * 0x111},
            {{0x10, 0, 0x01, 0xA8, 0, 0, 0, 0, 0x50}, 0x110 + 7},
            {{0, 0, 0, 0, 0x34, 0, 0x12, 0xA8, 0x28}, 0x1234 + 7}};
        for (const auto& [values, period] : periods) {
            QVERIFY2(isNear(pitchOf(soundOf(values)), cyclesPerSecond(Tv::Pal) / 2.0 / period),
                     qPrintable(QString::number(period)));
        }
    }

    void repeatsWithEachPolynomial() {
        constexpr int period = 28 * 29;
        const auto repeatsAfter = [](SoundRegisters values, int firings) {
            return likenessAfter(soundOf(values), firings * period) > 0.95;
        };
        QVERIFY(repeatsAfter({28, 0xC8}, 15) && !repeatsAfter({28, 0xC8}, 31));
        QVERIFY(repeatsAfter({28, 0x28}, 62) && !repeatsAfter({28, 0x28}, 30));
        QVERIFY(repeatsAfter({28, 0x88, 0, 0, 0, 0, 0, 0, 0x80}, 511));
        QVERIFY(std::abs(likenessAfter(soundOf({28, 0x88}), 511 * period)) < 0.1);
    }

    void hasMaximalSequences() {
        using enum Polynomial;
        for (const auto& [polynomial, bits] :
             {std::pair{Four, 4}, {Five, 5}, {Nine, 9}, {Seventeen, 17}}) {
            std::vector<bool> seen(1U << bits);
            std::size_t state = 0;
            for (std::size_t step = 0; step + 1 < seen.size(); ++step) {
                seen[state] = true;
                state = state >> 1 | polynomialBit(polynomial, step + bits) << (bits - 1);
            }
            QCOMPARE(std::ranges::count(seen, false), 1);
        }
    }

    void filtersOneChannelByAnother() {
        // Two channels of nearly one pitch cancel and add in turn, once in 101 firings.
        const Samples filtered = soundOf({99, 0xA8, 0, 0, 100, 0, 0, 0, 0x04});
        QVERIFY(isNear(pitchOf(soundOf({99, 0xA8, 0, 0, 100})), 1'773'447 / 5600.0));
        QVERIFY(likenessAfter(filtered, 101 * 2800) > 0.95);
        QVERIFY(likenessAfter(soundOf({99, 0xA8, 0, 0, 100}), 101 * 2800) < -0.9);
    }

    void followsTheVolumeWithoutClipping() {
        QCOMPARE(peakOf(soundOf({72, 0xA0})), 0);
        QCOMPARE(peakOf(soundOf({72, 0xBF})), 0);
        QVERIFY(isNear(peakOf(soundOf({72, 0xA3})), 3 * peakOf(soundOf({72, 0xA1}))));
        Pokey loudest(Tv::Pal, sampleRate);
        for (int channel = 0; channel < 4; ++channel) {
            loudest.write(reg::Audc1 + 2 * channel, 0x1F);
        }
        const int peak = peakOf(loudest.render(100));
        Pokey one(Tv::Pal, sampleRate);
        one.write(reg::Audc1, 0x1F);
        // Atari800 has the four about 1.7 times as high as one, where a sum would have 4.
        const double ratio = 1.0 * peak / peakOf(one.render(100));
        QVERIFY2(ratio > 1.5 && ratio < 1.9 && 3 * peak < INT16_MAX,
                 qPrintable(QString::number(ratio)));
    }

    void doesNotFoldAnUltrasonicToneDown() {
        QVERIFY(peakOf(soundOf({0, 0xAF})) < peakOf(soundOf({72, 0xAF})) / 50);
    }

    void rendersAlikeInAnyPieces() {
        Pokey whole(Tv::Ntsc, 44'100);
        whole.write(reg::Audf1, 9);
        whole.write(reg::Audc1, 0x8F);
        Pokey pieces = whole;
        Samples joined;
        for (std::size_t size = 0; size < 60; ++size) {
            std::ranges::copy(pieces.render(size), std::back_inserter(joined));
        }
        QCOMPARE(joined, whole.render(joined.size()));
    }

    void standsStillInReset() {
        Pokey pokey(Tv::Pal, sampleRate);
        const auto randomValues = [&] {
            std::set<int> values;
            for (int draw = 0; draw < 3000; ++draw) {
                pokey.render(1);
                values.insert(pokey.random());
            }
            return values.size();
        };
        pokey.write(reg::Skctl, 0);
        pokey.write(reg::Audf1, 72);
        pokey.write(reg::Audc1, 0xAF);
        QCOMPARE(peakOf(pokey.render(1000)), 0);
        QCOMPARE(randomValues(), 1U);
        pokey.write(reg::Skctl, 3);
        QVERIFY(peakOf(pokey.render(1000)) > 1000);
        QCOMPARE(randomValues(), 256U);
    }

    void hearsAProgramsWritesAtTheirTimes() {
        const Bytes tenLines = repeated(op::sta(reg::Wsync), 10);
        Machine machine(Tv::Pal);
        machine.setSampleRate(sampleRate);
        QVERIFY(
            !machine.load(program(op::set(reg::Audc1, 0x1F) + tenLines + op::set(reg::Audc1, 0x10) +
                                  tenLines + op::jmp(codeAddress))));
        for (int frame = 0; frame < 10; ++frame) {
            QVERIFY(!machine.skipFrame());
        }
        Samples heard;
        for (int frame = 0; frame < 50; ++frame) {
            QVERIFY(!machine.runFrame());
            std::ranges::copy(machine.samples(), std::back_inserter(heard));
        }
        QVERIFY(std::abs(heard.size() - 50 * sampleRate / framesPerSecond(Tv::Pal)) < 5);
        QVERIFY(isNear(pitchOf(heard), cyclesPerSecond(Tv::Pal) / (20.0 * cyclesPerLine)));
    }

    void givesAProgramRandomNumbers() {
        Machine machine =
            after(1, program(op::lda(reg::Random) + op::sta(0x80) + op::jmp(codeAddress)));
        std::set<int> values;
        for (int frame = 0; frame < 20; ++frame) {
            machine.skipFrame();
            values.insert(machine.memory()[0x80]);
        }
        QVERIFY(values.size() > 15);
    }
};

FLAGDAY_SUITE(PokeyTest)

} // namespace flagday::atari

#include "pokey_test.moc"

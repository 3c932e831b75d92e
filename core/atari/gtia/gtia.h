#pragma once

#include "core/atari/controls.h"
#include "core/atari/gtia/colour_mixer.h"

#include <vector>

namespace flagday::atari {

/// GTIA: players, missiles, priority and colour, with the joystick's button and the console keys.
/// A line's writes are collected, and the line is then drawn in runs from one write to the next.
///
/// Left out: collisions (they read as none), the trigger latch, the console speaker, what GRACTL
/// loads when ANTIC fetches nothing, and the false colours after a GTIA mode ends in mid-line.
class Gtia {
public:
    explicit Gtia(Tv tv) : tv_(tv) {}

    std::uint8_t read(std::uint16_t address, Joystick joystick) const;
    void write(std::uint16_t address, std::uint8_t value, int cycle);

    void loadObjects(const ObjectData& data, int line);

    /// Each ends the line, and lets its writes take effect.
    void drawLine(const SignalLine& playfield, bool showObjects, Frame::Row row);
    void skipLine();

    /// As the line began.
    const ColourRegisters& colours() const { return mixer_.colours(); }
    const ObjectRegisters& objects() const { return objects_.registers; }

private:
    struct Write {
        std::uint16_t address;
        std::uint8_t value;
        /// The first colour clock that it changes.
        std::uint8_t clock;
    };

    void apply(Write write);
    void loadFetched();

    Tv tv_;
    std::uint8_t vdelay_ = 0;
    std::uint8_t gractl_ = 0;
    /// This line's DMA, and what it replaced.
    ObjectData fetched_;
    decltype(ObjectRegisters::patterns) patternsBefore_{};
    bool onEvenLine_ = false;
    ColourMixer mixer_;
    Objects objects_;
    std::vector<Write> writes_;
};

} // namespace flagday::atari

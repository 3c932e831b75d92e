#pragma once

#include "core/atari/bus.h"
#include "core/atari/cpu/cpu.h"
#include "core/atari/xex.h"

namespace flagday::atari {

/// An Atari with 64K of RAM and no ROM. It is a plain value of about 150 KB: a copy is a snapshot.
/// After a fault it stands still, and reports that fault until another program is loaded.
class Machine {
public:
    explicit Machine(Tv tv) : tv_(tv), bus_(tv) {}

    Tv tv() const { return tv_; }

    /// Starts afresh with an .xex or .atr, ready at its run address; what the setters chose is
    /// kept. An INIT routine that takes more than a few seconds goes on running in the following
    /// frames, and the rest of the file is loaded when it returns.
    std::optional<Fault> load(std::span<const std::uint8_t> file);

    /// Runs until the beam next reaches the vertical blank.
    std::optional<Fault> runFrame() { return run(true); }
    /// The same, but faster, as `frame()` is left as it was.
    std::optional<Fault> skipFrame() { return run(false); }

    /// Stops a program that counts on the OS's variables, font or screen, unless it is going to
    /// take the machine over within seconds. Whoever runs a stranger's program asks this.
    std::optional<Fault> checkForMissingOs();

    const Frame& frame() const { return bus_.frame(); }
    std::span<std::uint8_t, ramSize> memory() { return bus_.ram; }
    std::span<const std::uint8_t, ramSize> memory() const { return bus_.ram; }

    void setJoystick(Joystick joystick) { bus_.panel.joystick = joystick; }
    void setLayers(Layers layers) { bus_.panel.layers = layers; }

    void setTracing(bool tracing) { bus_.setTracing(tracing, tv_); }
    /// How the latest frame was made. It is empty while tracing is off.
    const FrameTrace& trace() const { return bus_.tracer().lines(); }

    /// Turns sound on, or off with 0.
    void setSampleRate(int samplesPerSecond);
    /// The latest frame's sound, in mono.
    std::span<const std::int16_t> samples() const { return samples_; }

private:
    enum class Stop : std::uint8_t { FrameEnded, InitReturned, Faulted };

    std::optional<Fault> run(bool drawing);
    Stop execute();
    void skipWaiting();
    std::optional<Stop> followUp(InstructionEnd outcome, std::uint16_t previous);
    std::optional<Fault> faultOf(InstructionEnd outcome, std::uint16_t previous) const;
    void loadUntilInit();
    void callFromLoader(std::uint16_t address);

    Tv tv_;
    Cpu cpu_;
    Cpu afterBranch_;
    /// Where the latest instruction began, for naming the source of a bad jump.
    std::uint16_t instructionAddress_ = 0;
    std::optional<Fault> fault_;
    /// The segments that wait for an INIT routine to return, last first.
    std::vector<Segment> unloaded_;
    bool inInit_ = false;
    /// The program has been seen to do without the OS after this many more frames.
    int framesUntilTakeOver_ = 0;
    int sampleRate_ = 0;
    std::vector<std::int16_t> samples_;
    Bus bus_;
};

} // namespace flagday::atari

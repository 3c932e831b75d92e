#include "app/cli/io.h"
#include "core/atari/television.h"
#include "core/formats/export.h"
#include "core/formats/read.h"
#include "core/screen/screen.h"
#include "ui/wording/errors/atari_faults.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>

namespace flagday::cli {
namespace {

/// Over half an hour of the Atari's time, and some seconds of ours.
constexpr int mostFrames = 100'000;

Result<atari::Frame, Failure> frameOfProgram(const QByteArray& xex, atari::Tv tv, int frames) {
    atari::Machine machine(tv);
    auto fault = machine.load(std::vector<std::uint8_t>(xex.begin(), xex.end()));
    for (int frame = 1; frame <= frames && !fault; ++frame) {
        fault = frame < frames ? machine.skipFrame() : machine.runFrame();
    }
    if (!fault) {
        fault = machine.checkForMissingOs();
    }
    if (fault) {
        return Failure{wording::describe(*fault)};
    }
    return machine.frame();
}

Result<atari::Frame, Failure> frameOfBoard(const Result<catalog::Puzzle, Failure>& puzzle,
                                           atari::Tv tv) {
    if (!puzzle) {
        return puzzle.error();
    }
    screen::Screen screen(tv);
    screen.show(catalog::firstPicture(puzzle->board));
    return screen.frame();
}

Result<atari::Frame, Failure> frameOfInput(const QCommandLineParser& call, atari::Tv tv,
                                           int frames) {
    const QString input = call.positionalArguments().front();
    if (input != "-" && !QFileInfo::exists(input)) {
        return frameOfBoard(readPuzzle(call), tv);
    }
    const auto bytes = readBytes(input);
    if (!bytes) {
        return bytes.error();
    }
    // A 255x255 board in MBF begins with the same two bytes as a program.
    if (formats::namesAtariProgram(input) ||
        (bytes->startsWith("\xFF\xFF") && !formats::read(*bytes))) {
        return frameOfProgram(*bytes, tv, frames);
    }
    return frameOfBoard(readPuzzle(call, *bytes), tv);
}

QImage colourCodesOf(const atari::Frame& frame) {
    using atari::Frame;
    return QImage(frame.pixels.data(), Frame::width, Frame::height, QImage::Format_Grayscale8)
        .copy();
}

QImage coloursOf(const atari::Frame& frame, atari::Tv tv) {
    const atari::RgbImage shown = atari::Television{tv}.show(frame);
    const auto* bytes = reinterpret_cast<const uchar*>(shown.pixels.data());
    return QImage(bytes, shown.width, shown.height, QImage::Format_RGB32).copy();
}

std::optional<Failure> runRender(const QCommandLineParser& call) {
    if (!call.isSet("output")) {
        return badOption("output", "screen.png");
    }
    const QString tvName = call.value("tv").toLower();
    if (tvName != "pal" && tvName != "ntsc") {
        return Failure{Cli::tr("The TV standard must be pal or ntsc."), ExitStatus::WrongUsage};
    }
    const int frames = call.value("frames").toInt();
    if (frames < 1 || frames > mostFrames) {
        return Failure{Cli::tr("The option --frames needs a number from 1 to %1.").arg(mostFrames),
                       ExitStatus::WrongUsage};
    }
    const atari::Tv tv = tvName == "pal" ? atari::Tv::Pal : atari::Tv::Ntsc;
    const auto frame = frameOfInput(call, tv, frames);
    if (!frame) {
        return frame.error();
    }
    const QImage image = call.isSet("indexed") ? colourCodesOf(*frame) : coloursOf(*frame, tv);
    QBuffer png;
    image.save(&png, "PNG");
    return writeBytes(call.value("output"), png.data());
}

} // namespace

Command renderCommand() {
    return {
        "render",
        Cli::tr(
            "Draw the Atari screen of a board, or run an .xex or .atr file and draw its screen."),
        {inputArgument()},
        {{{"o", "output"}, Cli::tr("The PNG file to write. Required."), "OUT.png"},
         {"tv", Cli::tr("The TV standard. By default, PAL."), "pal|ntsc", "pal"},
         {"frames", Cli::tr("How many frames a program runs for. By default, 30."), "N", "30"},
         {"indexed", Cli::tr("Write Atari colour codes as shades of grey.")},
         boardOption()},
        runRender};
}

} // namespace flagday::cli

#include "ui/preview/inspector/frame_parts.h"

#include "core/atari/cpu/disassembly.h"
#include "core/atari/palette.h"
#include "ui/preview/inspector/inspector_words.h"
#include "ui/wording/games.h"

#include <QCoreApplication>

#include <map>

namespace flagday::ui {
namespace {

struct PartWords {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::PartWords)
};

constexpr int glyphSide = 8;
constexpr int glyphsAcross = 16;
constexpr int highestBit = 0x80;
/// An object that is blank for more lines than this has ended.
constexpr int longestGap = 24;

template <class Visit> void forEachPictureLine(const atari::Machine& machine, Visit visit) {
    for (int line = atari::firstPictureLine; line < atari::verticalBlankLine; ++line) {
        visit(line, machine.trace()[line]);
    }
}

FramePart partOf(const atari::LineTrace::Row& row, const atari::Machine& machine) {
    // The list's counter has ten bits.
    const auto byte = [&](int offset) {
        return machine.memory()[(row.address & 0xFC00) | ((row.address + offset) & 0x3FF)];
    };
    const QString operand = dollarHex(atari::word(byte(1), byte(2)), 4);
    return {dollarHex(row.address, 4) + "  " + nameOfInstruction(row.instruction),
            wording::joined({dollarHex(row.instruction.bits), flagsOf(row.instruction, operand)})};
}

FramePart partOf(const atari::CpuStep& step, std::vector<int> lines) {
    const QString entry =
        step.inDli ? PartWords::tr("DLI starts") : PartWords::tr("Vertical blank starts");
    const QString timing = step.write
                               ? PartWords::tr("%1 on cycle %2").arg(dollarHex(step.write->value))
                               : PartWords::tr("ends on cycle %1");
    return {dollarHex(step.address, 4) + "  " +
                QString::fromStdString(atari::disassemble(step.address, step.bytes)),
            wording::joined({step.isEntry ? entry : QString(), timing.arg(step.lastCycle)}),
            std::move(lines)};
}

void addLineOnce(std::vector<int>& lines, int line) {
    if (lines.empty() || lines.back() != line) {
        lines.push_back(line);
    }
}

QImage pictureOfGlyphs(std::span<const std::uint8_t> set) {
    const int count = static_cast<int>(set.size()) / glyphSide;
    constexpr int pitch = glyphSide + 2;
    QImage image(glyphsAcross * pitch, count / glyphsAcross * pitch, QImage::Format_RGB32);
    image.fill(0x303848);
    for (int index = 0; const int bits : set) {
        const int glyph = index / glyphSide;
        const QPoint row(glyph % glyphsAcross * pitch + 1,
                         glyph / glyphsAcross * pitch + 1 + index++ % glyphSide);
        for (int x = 0; x < glyphSide; ++x) {
            image.setPixel(row + QPoint(x, 0), (bits << x & highestBit) != 0 ? 0xFFFFFF : 0);
        }
    }
    return image;
}

FramePart partOfObject(std::size_t object, const std::vector<int>& lines,
                       const atari::Machine& machine) {
    constexpr std::size_t players = atari::ObjectRegisters::firstMissile;
    const atari::ObjectRegisters first = machine.trace()[lines.front()].registersAt().objects;
    const int pixelsPerBit = 2 * first.clocksPerBit(object);
    QImage image((object < players ? 8 : 2) * pixelsPerBit, lines.back() - lines.front() + 1,
                 QImage::Format_RGB32);
    image.fill(Qt::black);
    for (const int line : lines) {
        const atari::PictureRegisters registers = machine.trace()[line].registersAt();
        // A black object would be lost on the black ground.
        const int colour = std::max<int>(registers.colours[object % players], 4);
        for (int x = 0; x < image.width(); ++x) {
            if ((registers.objects.patterns[object] << x / pixelsPerBit & highestBit) != 0) {
                image.setPixel(x, line - lines.front(), atari::palette(machine.tv())[colour]);
            }
        }
    }
    return {(object < players ? PartWords::tr("Player %1") : PartWords::tr("Missile %1"))
                .arg(object % players),
            wording::joined({"HPOS " + dollarHex(first.positions[object]),
                             PartWords::tr("width ×%1").arg(first.clocksPerBit(object))}),
            lines, image};
}

} // namespace

FrameParts displayListOf(const atari::Machine& machine) {
    FrameParts parts;
    std::optional<std::uint16_t> last;
    forEachPictureLine(machine, [&](int line, const atari::LineTrace& trace) {
        if (!trace.row) {
            return;
        }
        if (std::exchange(last, trace.row->address) != trace.row->address) {
            parts.push_back(partOf(*trace.row, machine));
        }
        parts.back().lines.push_back(line);
    });
    return parts;
}

FrameParts handlersOf(const atari::Machine& machine, int chosenLine) {
    std::map<std::uint16_t, FramePart> byAddress;
    forEachPictureLine(machine, [&](int line, const atari::LineTrace& trace) {
        for (const atari::CpuStep& step : trace.steps) {
            if (!step.inDli) {
                continue;
            }
            FramePart& part = byAddress[step.address];
            if (part.lines.empty() ||
                std::abs(line - chosenLine) < std::abs(part.lines.back() - chosenLine)) {
                part = partOf(step, std::move(part.lines));
            }
            addLineOnce(part.lines, line);
        }
    });
    FrameParts parts;
    for (auto& [address, part] : byAddress) {
        parts.push_back(std::move(part));
    }
    return parts;
}

FrameParts codeOf(const atari::Machine& machine, int chosenLine) {
    std::map<std::uint16_t, std::vector<int>> linesOfAddress;
    for (int line = 0; const atari::LineTrace& trace : machine.trace()) {
        for (const atari::CpuStep& step : trace.steps) {
            addLineOnce(linesOfAddress[step.address], line);
        }
        ++line;
    }
    FrameParts parts;
    for (const atari::CpuStep& step : machine.trace()[chosenLine].steps) {
        parts.push_back(partOf(step, linesOfAddress[step.address]));
    }
    return parts;
}

FrameParts characterSetsOf(const atari::Machine& machine) {
    std::map<std::pair<int, int>, std::vector<int>> linesOfSets;
    forEachPictureLine(machine, [&](int line, const atari::LineTrace& trace) {
        if (trace.row && trace.row->instruction.isText()) {
            // Modes 6 and 7 spend the top two bits of a name on its colour.
            const int bytes = (trace.row->instruction.mode() >= 6 ? 64 : 128) * glyphSide;
            linesOfSets[{trace.registersAt().chbase << 8 & -bytes, bytes}].push_back(line);
        }
    });
    FrameParts parts;
    for (const auto& [set, lines] : linesOfSets) {
        const auto [address, bytes] = set;
        parts.push_back({"CHBASE " + dollarHex(address >> 8),
                         PartWords::tr("%n character(s)", nullptr, bytes / glyphSide), lines,
                         pictureOfGlyphs(machine.memory().subspan(address, bytes))});
    }
    return parts;
}

FrameParts objectsOf(const atari::Machine& machine) {
    FrameParts parts;
    for (std::size_t object = 0; object < atari::ObjectRegisters::count; ++object) {
        std::vector<std::vector<int>> pieces;
        int position = -1;
        forEachPictureLine(machine, [&](int line, const atari::LineTrace& trace) {
            const atari::ObjectRegisters objects = trace.registersAt().objects;
            const int here = objects.positions[object];
            const int end = here + 8 * objects.clocksPerBit(object);
            if (objects.patterns[object] == 0 || here >= atari::Frame::endClock ||
                end <= atari::Frame::firstClock) {
                return;
            }
            if (std::exchange(position, here) != here || line - pieces.back().back() > longestGap) {
                pieces.emplace_back();
            }
            pieces.back().push_back(line);
        });
        for (const std::vector<int>& lines : pieces) {
            parts.push_back(partOfObject(object, lines, machine));
        }
    }
    return parts;
}

} // namespace flagday::ui

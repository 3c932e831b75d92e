#include "ui/preview/inspector/inspector_words.h"

#include "core/atari/registers.h"
#include "ui/wording/games.h"

#include <QCoreApplication>

#include <map>

namespace flagday::ui {
namespace {

struct InspectorWords {
    Q_DECLARE_TR_FUNCTIONS(flagday::ui::InspectorWords)
};

} // namespace

QString dollarHex(int value, int digits) {
    return '$' + QString::number(value, 16).toUpper().rightJustified(digits, '0');
}

QString nameOfRegister(std::uint16_t address) {
    const std::string_view name = atari::registerName(address);
    return name.empty() ? dollarHex(address, 4) : QString::fromStdString(std::string(name));
}

QString nameOfUse(atari::CycleUse use) {
    using enum atari::CycleUse;
    switch (use) {
    case Cpu: return InspectorWords::tr("CPU");
    case Halted: return InspectorWords::tr("Waiting for WSYNC");
    case Refresh: return InspectorWords::tr("Refresh");
    case MissileDma: return InspectorWords::tr("Missiles");
    case PlayerDma: return InspectorWords::tr("Players");
    case DisplayListDma: return InspectorWords::tr("Display list");
    case ScreenDma: return InspectorWords::tr("Screen");
    case GlyphDma: return InspectorWords::tr("Glyphs");
    }
    return {};
}

QString nameOfInstruction(atari::ListInstruction instruction) {
    if (instruction.isJump()) {
        return instruction.waitsForVerticalBlank() ? InspectorWords::tr("Wait for the next frame")
                                                   : InspectorWords::tr("Jump");
    }
    const QString mode = QString::number(instruction.mode(), 16).toUpper();
    return instruction.isBlank()  ? InspectorWords::tr("Blank")
           : instruction.isText() ? InspectorWords::tr("Text mode %1").arg(mode)
                                  : InspectorWords::tr("Map mode %1").arg(mode);
}

QString flagsOf(atari::ListInstruction instruction, const QString& operand) {
    const auto flag = [](bool set, const QString& name) { return set ? name : QString(); };
    return wording::joined({flag(instruction.isJump(), operand),
                            flag(instruction.hasLms(), ("LMS " + operand).trimmed()),
                            flag(instruction.hasHscrol(), "HSCROL"),
                            flag(instruction.hasVscrol(), "VSCROL"),
                            flag(instruction.hasDli(), "DLI")});
}

QString describeInstruction(const atari::LineTrace& line) {
    if (!line.row) {
        return InspectorWords::tr("No instruction");
    }
    const atari::ListInstruction instruction = line.row->instruction;
    const QString meaning = instruction.isJump() ? nameOfInstruction(instruction)
                                                 : InspectorWords::tr("%1, line %2 of %3")
                                                       .arg(nameOfInstruction(instruction))
                                                       .arg(line.row->counter + 1)
                                                       .arg(instruction.height());
    return wording::joined({InspectorWords::tr("%1 at %2")
                                .arg(dollarHex(instruction.bits), dollarHex(line.row->address, 4)),
                            meaning, flagsOf(instruction),
                            line.dli ? InspectorWords::tr("DLI fires") : QString()});
}

QString describeCycles(const atari::LineTrace& line) {
    std::map<atari::CycleUse, int> counts;
    for (const atari::CycleUse use : line.cycles) {
        ++counts[use];
    }
    QStringList parts;
    for (const auto& [use, count] : counts) {
        parts << InspectorWords::tr("%1: %n cycle(s).", nullptr, count).arg(nameOfUse(use));
    }
    for (const atari::RegisterWrite& write : line.writes) {
        parts << InspectorWords::tr("%1 is set to %2 on cycle %3.")
                     .arg(nameOfRegister(write.address), dollarHex(write.value))
                     .arg(write.cycle);
    }
    return parts.join(' ');
}

} // namespace flagday::ui

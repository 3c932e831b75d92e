#pragma once

#include "core/atari/trace.h"

#include <QString>

/// A scan line's trace in words.
namespace flagday::ui {

/// "$3A", as Atari programmers write numbers.
QString dollarHex(int value, int digits = 2);
QString nameOfRegister(std::uint16_t address);

QString nameOfUse(atari::CycleUse use);
QString nameOfInstruction(atari::ListInstruction instruction);
QString flagsOf(atari::ListInstruction instruction, const QString& operand = {});
/// The line's display-list instruction, and what it means.
QString describeInstruction(const atari::LineTrace& line);
/// All that the cycle strip shows, for those who do not see it.
QString describeCycles(const atari::LineTrace& line);

} // namespace flagday::ui

#pragma once

#include "core/atari/machine.h"

#include <QImage>

/// What a traced frame is made of, as lists for the inspector.
namespace flagday::ui {

struct FramePart {
    QString name;
    QString detail;
    /// The scan lines that it has a hand in, from the top. Never empty.
    std::vector<int> lines;
    QImage picture;
};

using FrameParts = std::vector<FramePart>;

FrameParts displayListOf(const atari::Machine& machine);
/// Each instruction that a DLI ran, once, with what it wrote on the line nearest to `chosenLine`.
FrameParts handlersOf(const atari::Machine& machine, int chosenLine);
/// The instructions that ended on one scan line, in the order in which they ran.
FrameParts codeOf(const atari::Machine& machine, int chosenLine);
FrameParts characterSetsOf(const atari::Machine& machine);
/// A player or a missile is a new part wherever it has been moved on the way down the screen.
FrameParts objectsOf(const atari::Machine& machine);

} // namespace flagday::ui

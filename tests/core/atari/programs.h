#pragma once

#include "core/atari/machine.h"
#include "tests/support/suite.h"

namespace flagday::test {

using Bytes = std::vector<std::uint8_t>;

/// A scene is steady by its 30th frame.
constexpr int settlingFrames = 30;

inline Bytes sceneProgram(const QString& name) {
    const QByteArray file = readFile(dataPath("scenes/" + name.toStdString() + ".xex"));
    return {file.begin(), file.end()};
}

/// Runs that many frames and draws the last. Returns whether all went well.
inline bool runFrames(atari::Machine& machine, int count) {
    for (int frame = 1; frame < count; ++frame) {
        machine.skipFrame();
    }
    return !machine.runFrame();
}

} // namespace flagday::test

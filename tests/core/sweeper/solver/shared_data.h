#pragma once

#include "core/formats/foreign/position.h"
#include "tests/core/sweeper/solver/samples.h"
#include "tests/support/suite.h"

namespace flagday::sweeper::samples {

inline std::filesystem::path positionPath(const QString& file) {
    return test::sharedPath("mines/positions") / file.toStdString();
}

inline Position sharedPosition(const QString& name) {
    return *formats::readPosition(test::readFile(positionPath(name + ".mine")));
}

struct JudgedBoard {
    QString file;
    Board board;
    bool noGuess;
};

/// The boards of other programs that have a start.
inline std::vector<JudgedBoard> judgedBoards() {
    std::vector<JudgedBoard> boards;
    for (const auto& row : test::readTable(test::sharedPath("mines/boards.tsv"))) {
        if (row["no_guess"] != "-") {
            const Cell start{row["start_x"].toInt(), row["start_y"].toInt()};
            boards.push_back({row["file"], boardOf(row["layout"].toStdString(), start),
                              row["no_guess"] == "yes"});
        }
    }
    return boards;
}

} // namespace flagday::sweeper::samples

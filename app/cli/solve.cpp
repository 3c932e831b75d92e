#include "app/cli/solve.h"

#include "app/cli/io.h"

namespace flagday::cli {
namespace {

std::optional<Failure> runSolve(const QCommandLineParser& call) {
    const auto contents = readContents(call);
    if (!contents) {
        return contents.error();
    }
    for (const catalog::Puzzle& puzzle : contents->puzzles) {
        if (!outputIsOpen()) {
            break;
        }
        const auto solved = std::visit(
            [&](const auto& own) {
                return call.isSet("guess") ? solveByGuessing(own) : solveBoard(own, call);
            },
            puzzle.board);
        if (!solved) {
            return solved.error();
        }
        if (call.isSet("json")) {
            printLine(solved->json);
        } else {
            printLine(solved->lines.join(u'\n'));
        }
    }
    return std::nullopt;
}

} // namespace

Command solveCommand() {
    return {"solve",
            Cli::tr("Solve a board, or each board of a pack."),
            {inputArgument()},
            {boardOption(),
             {"blind", Cli::tr("Play Red, White and Blue without knowing the hidden colours.")},
             {"guess", Cli::tr("Sweeper: play on what is in sight, and guess where it must.")}},
            runSolve};
}

} // namespace flagday::cli

#include "app/cli/io.h"
#include "core/catalog/games.h"
#include "core/formats/native/share_code.h"
#include "ui/wording/errors/deal_errors.h"

namespace flagday::cli {
namespace {

struct Batch {
    catalog::DealRequest request;
    std::optional<Cell> start;
    std::uint64_t seed = 0;
    int count = 1;
};

/// A number too large for an int is still a number: it becomes one that the deal refuses by name.
std::optional<int> wholeNumber(QStringView text) {
    constexpr qint64 beyondAnyLimit = 1'000'000'000;
    bool valid = false;
    const qint64 value = text.toLongLong(&valid);
    return valid ? std::optional<int>(std::clamp(value, -beyondAnyLimit, beyondAnyLimit))
                 : std::nullopt;
}

/// A Size or a Cell.
template <class Pair> std::optional<Pair> pairOf(const QString& text, QChar separator) {
    const QStringList parts = text.toLower().split(separator);
    const auto first = wholeNumber(parts.front());
    const auto second = wholeNumber(parts.back());
    return parts.size() == 2 && first && second ? std::optional(Pair{*first, *second})
                                                : std::nullopt;
}

/// The count of the level of this size, or else the density of Intermediate.
int usualMines(const catalog::DealRequest& request) {
    constexpr int cellsPerTenMines = 64;
    const catalog::GameInfo& info = catalog::infoOf(request.game);
    const auto level = std::ranges::find(info.levels, request.size, &catalog::Level::size);
    if (level != info.levels.end()) {
        return level->mines;
    }
    const Size size{std::clamp(request.size.width, 0, info.maxSide),
                    std::clamp(request.size.height, 0, info.maxSide)};
    return std::max(size.area() * 10 / cellsPerTenMines, 1);
}

Result<catalog::DealRequest, Failure> requestOf(const QCommandLineParser& call) {
    const auto game =
        catalog::gameNamed(call.positionalArguments().front().toLower().toStdString());
    if (!game) {
        return Failure{Cli::tr("The game must be rwb or sweeper."), ExitStatus::WrongUsage};
    }
    const auto size = pairOf<Size>(call.value("size"), u'x');
    if (!size) {
        return badOption("size", "9x9");
    }
    // In the order of Deal.
    const qsizetype deal = QStringList{"fair", "random", "open"}.indexOf(call.value("deal"));
    if (deal < 0) {
        return Failure{Cli::tr("The deal must be fair, random or open."), ExitStatus::WrongUsage};
    }
    catalog::DealRequest request{*game, *size, 0, static_cast<Deal>(deal)};
    if (std::ranges::count(catalog::infoOf(*game).variants, request.deal,
                           &catalog::Variant::deal) == 0) {
        return Failure{Cli::tr("This game has no such deal."), ExitStatus::WrongUsage};
    }
    if (call.isSet("grade")) {
        // In the order of Deal.
        const qsizetype grade = QStringList{"easy", "medium", "hard", "fiendish"}.indexOf(
            call.value("grade").toLower());
        if (grade < 0) {
            return badOption("grade", "hard");
        }
        if (request.deal != Deal::Fair || !catalog::infoOf(*game).hasMineCount) {
            return Failure{Cli::tr("Only a fair deal of Sweeper has a grade."),
                           ExitStatus::WrongUsage};
        }
        request.deal = static_cast<Deal>(static_cast<int>(Deal::Easy) + grade);
    }
    if (!catalog::infoOf(*game).hasMineCount) {
        if (call.isSet("mines")) {
            return Failure{Cli::tr("This game has no mines."), ExitStatus::WrongUsage};
        }
        return request;
    }
    const auto mines = call.isSet("mines") ? wholeNumber(call.value("mines")) : usualMines(request);
    if (!mines) {
        return badOption("mines", "10");
    }
    request.mines = *mines;
    // Where there is no room for an opening, Atari rules still deal a board, with no start.
    if (request.deal == Deal::Random && !call.isSet("start") && catalog::checkRequest(request)) {
        request.rules = RuleSet::Atari;
    }
    return request;
}

Result<Batch, Failure> batchOf(const QCommandLineParser& call) {
    const auto request = requestOf(call);
    if (!request) {
        return request.error();
    }
    const auto start = pairOf<Cell>(call.value("start"), u',');
    if (call.isSet("start") && !start) {
        return badOption("start", "4,4");
    }
    bool seedValid = true;
    const auto seed = call.isSet("seed") ? call.value("seed").toULongLong(&seedValid) : freshSeed();
    if (!seedValid) {
        return badOption("seed", "1987");
    }
    const int count = wholeNumber(call.value("count")).value_or(0);
    if (count < 1) {
        return badOption("count", "5");
    }
    return Batch{*request, start, seed, count};
}

std::optional<Failure> runGenerate(const QCommandLineParser& call) {
    const auto batch = batchOf(call);
    if (!batch) {
        return batch.error();
    }
    const bool json = call.isSet("json");
    Random random(batch->seed);
    for (int dealt = 0; dealt < batch->count && outputIsOpen(); ++dealt) {
        const auto board = catalog::deal(batch->request, batch->start, random);
        if (!board) {
            return Failure{wording::describe(board.error())};
        }
        json ? printLine(jsonOf(*board)) : printLine(formats::shareCode({*board}));
    }
    return std::nullopt;
}

} // namespace

Command generateCommand() {
    return {"generate",
            Cli::tr("Deal boards, and print a share code for each."),
            {{"GAME", Cli::tr("rwb or sweeper.")}},
            {{"size", Cli::tr("Width and height. Required."), "WxH"},
             {"mines", Cli::tr("Sweeper's mines. By default, about one cell in six."), "N"},
             {"deal",
              Cli::tr("A fair board (default) can be won without luck. An open one, for rwb, is "
                      "fair and shows every colour."),
              "fair|random|open", "fair"},
             {"grade", Cli::tr("The hardest reasoning that a Sweeper board needs."),
              "easy|medium|hard|fiendish"},
             {"start", Cli::tr("The start cell, from 0,0 at the top left."), "X,Y"},
             {"seed", Cli::tr("A number. The same seed deals the same boards."), "S"},
             {"count", Cli::tr("How many boards."), "N", "1"}},
            runGenerate};
}

} // namespace flagday::cli

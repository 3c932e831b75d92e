#include "app/desktop/request.h"

#include "core/formats/read.h"
#include "ui/kit/ways_of_playing.h"
#include "ui/players/player_sheet.h"
#include "ui/shell/board_opener.h"
#include "ui/shell/player_windows.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace flagday {

QByteArray writeRequest(const Request& request) {
    return QJsonDocument(QJsonObject{{"input", request.input},
                                     {"folder", request.workingFolder},
                                     {"one-switch", request.oneSwitch},
                                     {"dwell", request.dwell},
                                     {"player", request.player}})
        .toJson();
}

Request readRequest(const QByteArray& bytes) {
    const QJsonDocument json = QJsonDocument::fromJson(bytes);
    return {json["input"].toString(), json["folder"].toString(), json["one-switch"].toBool(),
            json["dwell"].toBool(), json["player"].toString()};
}

std::optional<storage::PlayerId> playerFor(const Request& request, ui::Players& players) {
    if (!request.player.isEmpty()) {
        const storage::PlayerId id =
            players.roster().named(request.player).value_or(request.player.toInt());
        for (const storage::PlayerEntry& player : players.roster().present()) {
            if (player.id == id || ui::Players::nameOf(player) == request.player) {
                return player.id;
            }
        }
        return std::nullopt;
    }
    const Access way = request.oneSwitch ? Access::Switch : Access::Dwell;
    const auto alike = request.oneSwitch || request.dwell ? players.others(way)
                                                          : std::vector<storage::PlayerEntry>();
    return alike.empty() || ui::storedWay(ui::Preferences(players.folder())) == way
               ? players.current().id
               : alike.front().id;
}

namespace {

void carryOutIn(ui::Context& context, const Request& request) {
    if (!request.input.isEmpty()) {
        QDir::setCurrent(request.workingFolder);
        // The file is read in the background, by when another request may have come.
        const QString file = formats::fileNamedBy(request.input);
        ui::openInput(context, file.isEmpty() ? request.input : QFileInfo(file).absoluteFilePath());
        // An ordinary board is on its page before the window shows.
        constexpr int unnoticedMillis = 200;
        context.jobs.waitForWork(unnoticedMillis);
        QCoreApplication::sendPostedEvents(&context.jobs);
    }
    if (request.oneSwitch || request.dwell) {
        context.preferences.set(ui::setting::oneSwitch, request.oneSwitch);
    }
    if (request.dwell) {
        context.preferences.set(ui::setting::dwell, true);
    }
}

} // namespace

void carryOut(ui::PlayerWindows& windows, const Request& request) {
    ui::Context& context = windows.window().context();
    auto player = playerFor(request, context.players);
    if (!player) {
        player = ui::addPlayerCalled(context, request.player);
    }
    if (player == context.players.current().id) {
        carryOutIn(context, request);
    } else if (player) {
        windows.changeTo(*player,
                         [&windows, request] { carryOutIn(windows.window().context(), request); });
    }
}

} // namespace flagday

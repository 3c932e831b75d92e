#include "app/desktop/request.h"

#include "core/formats/read.h"
#include "ui/shell/board_opener.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace flagday {

QByteArray writeRequest(const Request& request) {
    return QJsonDocument(QJsonObject{{"input", request.input},
                                     {"folder", request.workingFolder},
                                     {"one-switch", request.oneSwitch},
                                     {"dwell", request.dwell}})
        .toJson();
}

Request readRequest(const QByteArray& bytes) {
    const QJsonDocument json = QJsonDocument::fromJson(bytes);
    return {json["input"].toString(), json["folder"].toString(), json["one-switch"].toBool(),
            json["dwell"].toBool()};
}

void carryOut(ui::Context& context, const Request& request) {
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

} // namespace flagday

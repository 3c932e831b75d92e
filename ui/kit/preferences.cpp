#include "ui/kit/preferences.h"

#include <QDir>

#include <utility>

namespace flagday::ui {

Preferences::Preferences(const QString& dataFolder)
    : file_(dataFolder + "/settings.ini", QSettings::IniFormat) {
    constexpr int formatVersion = 2;
    const int version = file_.value("version").toInt();
    if (version == 1) {
        upgradeFromFirstVersion();
    }
    if (version < formatVersion) {
        file_.setValue("version", formatVersion);
    }
}

QString Preferences::folder() const {
    return QDir::toNativeSeparators(QFileInfo(file_.fileName()).absolutePath());
}

void Preferences::upgradeFromFirstVersion() {
    if (file_.value("look/highContrast").toBool()) {
        file_.setValue(setting::tiles.key, static_cast<int>(Tiles::HighContrast));
    }
    // A player who learnt the scan order of version 1 keeps that order.
    if (file_.contains(setting::oneSwitch.key) && !file_.contains(setting::skipProvenMines.key)) {
        file_.setValue(setting::skipProvenMines.key, false);
    }
}

bool Preferences::get(ToggleSetting setting) const {
    return file_.value(setting.key, setting.fallback).toBool();
}

int Preferences::get(NumberSetting setting) const {
    bool isNumber = false;
    const int number = file_.value(setting.key).toInt(&isNumber);
    return isNumber && number >= setting.least && number <= setting.most ? number
                                                                         : setting.fallback;
}

void Preferences::setValue(const QString& key, const QVariant& value) {
    if (file_.value(key) == value) {
        return;
    }
    if (value.isValid()) {
        file_.setValue(key, value);
    } else {
        file_.remove(key);
    }
    if (!std::exchange(saveDue_, true)) {
        QMetaObject::invokeMethod(this, &Preferences::save, Qt::QueuedConnection);
    }
    emit changed(key);
}

void Preferences::save() {
    saveDue_ = false;
    // A second QSettings shares the unsaved changes. It is used because a QSettings keeps its first
    // error for ever.
    QSettings writer(file_.fileName(), file_.format());
    writer.sync();
    const bool failed = writer.status() == QSettings::AccessError;
    if (std::exchange(failing_, failed) != failed && failed) {
        emit saveFailed(file_.fileName());
    }
}

Look Preferences::look() const {
    return {static_cast<atari::Tv>(get(setting::tv)),
            theme() == Theme::HighContrast ? Tiles::HighContrast
                                           : static_cast<Tiles>(get(setting::tiles))};
}

} // namespace flagday::ui

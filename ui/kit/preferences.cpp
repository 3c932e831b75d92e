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
    const auto found = forNow_.constFind(setting.key);
    return found != forNow_.constEnd() ? *found : stored(setting);
}

void Preferences::setForNow(ToggleSetting setting, std::optional<bool> on) {
    const bool before = get(setting);
    if (on) {
        forNow_[setting.key] = *on;
    } else {
        forNow_.remove(setting.key);
    }
    if (get(setting) != before) {
        emit changed(setting.key);
    }
}

bool Preferences::stored(ToggleSetting setting) const {
    return file_.value(setting.key, setting.fallback).toBool();
}

int Preferences::get(NumberSetting setting) const {
    bool isNumber = false;
    const int number = file_.value(setting.key).toInt(&isNumber);
    return isNumber && number >= setting.least && number <= setting.most ? number
                                                                         : setting.fallback;
}

void Preferences::setValue(const QString& key, const QVariant& value) {
    const bool wasForNow = forNow_.remove(key);
    if (file_.value(key) == value && !wasForNow) {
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

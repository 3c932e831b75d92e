#include "core/storage/folder_lock.h"

#include "core/formats/files.h"

#include <QDateTime>
#include <QTemporaryFile>
#include <QUuid>

#include <filesystem>

namespace flagday::storage {

namespace {

constexpr const char* lockName = "flagday.lock";
constexpr const char* askedEnding = ".asked";
constexpr const char* takenEnding = ".taken";

// Qt sees at once that a program on this computer has died, but only age tells it of one on
// another. Where the file system has locks of its own, no age frees the lock of a living program.
constexpr int abandonedAfterMs = 60'000;
constexpr int renewalMs = 15'000;
constexpr int unwatchedPollMs = 500;

} // namespace

FolderLock::FolderLock(const QString& folder)
    : folder_(QDir(folder).absolutePath()), requests_(folder_.filePath("requests")),
      ownRequest_(requests_.filePath(QString::number(QDateTime::currentMSecsSinceEpoch()) + '-' +
                                     QUuid::createUuid().toString(QUuid::Id128))),
      lock_(folder_.filePath(lockName)) {
    lock_.setStaleLockTime(abandonedAfterMs);
}

FolderLock::~FolderLock() {
    QFile::remove(ownRequest_ + askedEnding);
}

FolderLock::Outcome FolderLock::takeOrAsk(const QByteArray& request) {
    const bool asked = QFile::exists(ownRequest_ + askedEnding);
    if (!asked && QFile::remove(ownRequest_ + takenEnding)) {
        return Outcome::HandedOver;
    }
    folder_.mkpath(".");
    if (lock_.tryLock()) {
        // Whoever is still waiting will ask again.
        requests_.removeRecursively();
        return Outcome::Ours;
    }
    if (lock_.error() != QLockFile::LockFailedError ||
        (!asked && !QTemporaryFile(folder_.filePath("probe")).open())) {
        return Outcome::Ours;
    }
    if (!asked && otherComputer().isEmpty()) {
        // After a failure, the next call tries again.
        std::ignore = formats::writeFile(ownRequest_ + askedEnding, request);
    }
    return Outcome::Waiting;
}

QString FolderLock::otherComputer() const {
    QString computer;
    lock_.getLockInfo(nullptr, &computer, nullptr);
    // On Windows, Qt signs a lock with the second of these.
    const QStringList ours{QSysInfo::machineHostName(), qEnvironmentVariable("COMPUTERNAME")};
    return ours.contains(computer, Qt::CaseInsensitive) ? QString() : computer;
}

void FolderLock::serve(std::function<void(const QByteArray&)> hear) {
    hear_ = std::move(hear);
    QObject::connect(&watcher_, &QFileSystemWatcher::directoryChanged, [this] { collect(); });
    QObject::connect(&renewal_, &QTimer::timeout, [this] { renew(); });
    renewal_.start(0);
}

void FolderLock::renew() {
    // A disk that was too full for the lock may have room now.
    if (!lock_.isLocked() && !lock_.tryLock()) {
        renewal_.setInterval(renewalMs);
        return;
    }
    // Windows refuses this, but there nobody can remove a file that is open.
    std::error_code refused;
    std::filesystem::last_write_time(QFileInfo(folder_.filePath(lockName)).filesystemFilePath(),
                                     std::filesystem::file_time_type::clock::now(), refused);
    requests_.mkpath(".");
    const bool watched = !watcher_.directories().isEmpty() || watcher_.addPath(requests_.path());
    renewal_.setInterval(watched ? renewalMs : unwatchedPollMs);
    collect();
}

void FolderLock::collect() {
    requests_.refresh();
    for (const QFileInfo& file :
         requests_.entryInfoList({QString('*') + askedEnding}, QDir::Files, QDir::Name)) {
        const auto request = formats::readBytes(file.filePath());
        if (request && requests_.rename(file.fileName(), file.completeBaseName() + takenEnding)) {
            hear_(*request);
        }
    }
}

} // namespace flagday::storage

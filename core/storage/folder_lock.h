#pragma once

#include <QDir>
#include <QFileSystemWatcher>
#include <QLockFile>
#include <QTimer>

#include <functional>

namespace flagday::storage {

/// Lets one program at a time use a data folder, and passes it the requests of any other on this
/// computer. Both are files in the folder, so they work alike on every system and by every path.
class FolderLock {
public:
    enum class Outcome : std::uint8_t {
        /// Also of a folder that cannot be written to, where there is nothing to guard.
        Ours,
        HandedOver,
        Waiting,
    };

    explicit FolderLock(const QString& folder);
    /// Takes back a request that is still waiting.
    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

    /// Takes the folder, or else leaves `request` for its holder. Call it again while it is
    /// Waiting.
    Outcome takeOrAsk(const QByteArray& request);

    /// The name of the computer that holds the folder. Empty if it is this one.
    QString otherComputer() const;

    /// Once the folder is ours: keeps the lock fresh, and has the event loop deliver requests.
    void serve(std::function<void(const QByteArray& request)> hear);

private:
    void renew();
    void collect();

    QDir folder_;
    QDir requests_;
    /// The path of our own request, but for its ending.
    QString ownRequest_;
    QLockFile lock_;
    std::function<void(const QByteArray&)> hear_;
    QFileSystemWatcher watcher_;
    QTimer renewal_;
};

} // namespace flagday::storage

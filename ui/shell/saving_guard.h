#pragma once

#include "core/storage/sql/database.h"
#include "ui/kit/context.h"

namespace flagday::ui {

/// Tells the player when scores, games or settings cannot be saved, and tries again until they are.
/// It also has the routine backups made.
class SavingGuard : public QObject {
    Q_OBJECT

public:
    explicit SavingGuard(Context& context);
    ~SavingGuard() override;

    /// Saves what it can. If something that waiting might save is left, it asks first, and calls
    /// `quit` only if the player still wants to.
    bool mayQuit(const std::function<void()>& quit);

private:
    void check();
    void backUp();
    void say(const QString& title, const QString& text, bool urgent = false);

    Context& context_;
    storage::Database& database_;
    Alarm nextCheck_;
    Alarm nextBackup_;
    bool behind_ = false;
    bool backupsFailing_ = false;
    bool quittingAnyway_ = false;
};

} // namespace flagday::ui

#pragma once

#include "ui/shell/main_window.h"

namespace flagday::ui {

/// Owns the window of whoever is playing. A window is made for one player's folder, so a change of
/// player makes a new one, and nothing of the old player can linger in it.
class PlayerWindows : public QObject {
    Q_OBJECT

public:
    /// The first window is not shown yet. Without `player`, it is for whoever played last.
    PlayerWindows(QString dataFolder, Time& time, Random& seeds,
                  std::optional<storage::PlayerId> player = {});

    MainWindow& window() const { return *window_; }
    /// Changes player with no greeting, and then calls `then`, unless unsaved work holds it back.
    void changeTo(storage::PlayerId player, const std::function<void()>& then);

signals:
    /// This is sent for each window after the first.
    void opened(flagday::ui::MainWindow& window);

private:
    void change(const Arrival& arrival, const std::function<void()>& then);
    void replaceWindow(const Arrival& arrival);
    void makeWindow(const Arrival& arrival);
    void confirm();
    void changeBack();

    QString dataFolder_;
    Time& time_;
    Random& seeds_;
    /// The last player who was really here.
    storage::PlayerId confirmed_ = storage::firstPlayer;
    std::unique_ptr<MainWindow> window_;
};

} // namespace flagday::ui

#pragma once

#include "ui/preview/live_screen.h"

#include <QDockWidget>

namespace flagday::ui {

/// The television beside the board. Its buttons only stand for commands and settings, which is
/// how keys, a stick and a switch reach the same things.
class PreviewDock : public QDockWidget {
    Q_OBJECT

public:
    PreviewDock(Context& context, LiveScreen& live);

    /// A dock that is wanted shows if the board leaves it room, or it is pinned. Its contents are
    /// made only then.
    void setWanted(bool wanted);
    bool gaveWay() const { return wanted_ && isHidden(); }

signals:
    void shownChanged();

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeContents();
    int room() const;
    void fitSoon();
    void fit();

    Context& context_;
    LiveScreen& live_;
    bool wanted_ = false;
};

} // namespace flagday::ui

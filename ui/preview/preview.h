#pragma once

#include "ui/kit/controls/setting_rows.h"
#include "ui/preview/preview_dock.h"

class QMainWindow;

namespace flagday::ui {

/// Puts the television where the player wants it on each page that has a board, and adds its
/// commands.
class Preview : public QObject {
    Q_OBJECT

public:
    Preview(Context& context, QMainWindow& window);

private:
    void addCommands();
    void toggle();
    void place();
    void inspect();
    void savePicture();

    Context& context_;
    LiveScreen* live_;
    /// The dock is owned here, because the window's children outlive the context.
    PreviewDock dock_;
};

SettingsSection previewSettings();

} // namespace flagday::ui

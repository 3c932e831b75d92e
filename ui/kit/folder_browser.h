#pragma once

#include "ui/kit/file_chooser.h"
#include "ui/kit/pager.h"

#include <QDir>

class QLineEdit;

namespace flagday::ui {

/// Opens and saves files with nothing but buttons.
class FolderBrowser : public Prompt {
    Q_OBJECT

public:
    FolderBrowser(Stage& stage, FileRequest request, const QString& folder);

private:
    void enter(const QString& folder);
    void showEntries();
    void pick(const QFileInfo& entry);
    void save();
    QStringList filesHere() const;
    void finish(const QStringList& paths);

    Stage& stage_;
    FileRequest request_;
    QDir folder_;
    QFileInfoList entries_;
    ElidedLabel* path_;
    QPushButton* up_;
    QGridLayout* list_;
    Pager* pager_;
    QLineEdit* name_ = nullptr;
    QPushButton* all_;
};

} // namespace flagday::ui

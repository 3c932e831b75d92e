#pragma once

#include "ui/kit/controls/paged_list.h"
#include "ui/kit/files/file_chooser.h"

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
    std::vector<PagedList::Entry> makeEntries(int first, int end);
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
    PagedList* list_;
    QLineEdit* name_ = nullptr;
    QPushButton* all_;
};

} // namespace flagday::ui

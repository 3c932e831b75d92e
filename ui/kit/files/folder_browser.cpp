#include "ui/kit/files/folder_browser.h"

#include "ui/art/icons.h"

#include <QLineEdit>

namespace flagday::ui {
namespace {

constexpr int browserColumns = 2;
constexpr int browserRows = 6;

} // namespace

FolderBrowser::FolderBrowser(Stage& stage, FileRequest request, const QString& folder)
    : Prompt(request.title, {}, 38), stage_(stage), request_(std::move(request)),
      path_(styled(new ElidedLabel, "quiet")),
      up_(makeButton(
          tr("Parent folder"), [this] { enter(folder_.filePath("..")); }, icons::up)),
      list_(new PagedList(tr("Files and folders"), {browserColumns, browserRows},
                          {[this] { return static_cast<int>(entries_.size()); },
                           std::bind_front(&FolderBrowser::makeEntries, this),
                           [] { return makeLabel(tr("Nothing here."), TextStyle::Quiet); }})) {
    setObjectName("folderBrowser");
    path_->setElideMode(Qt::ElideLeft);
    up_->setObjectName("parentFolder");
    list_->setMinimumHeight(browserRows * ems(2.9));
    body()->addWidget(path_);
    body()->addWidget(list_);
    all_ = makeButton(tr("All files here"), [this] { finish(filesHere()); });
    body()->addLayout(makeRow({up_, all_, nullptr, list_->pager()}));

    QPushButton* first = up_;
    if (!request_.suggestedName.isEmpty()) {
        name_ = new QLineEdit(request_.suggestedName);
        name_->setAccessibleName(tr("File name"));
        first = styled(makeButton(tr("Save here"), [this] { save(); }), "primary");
        body()->addLayout(makeRow({name_, first}));
    }
    styled(addCancel(), "");
    focusOn(first);
    enter(folder);
}

void FolderBrowser::enter(const QString& folder) {
    folder_.setPath(QDir::cleanPath(folder));
    entries_ =
        folder_.entryInfoList(request_.patterns, QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot,
                              QDir::DirsFirst | QDir::IgnoreCase | QDir::LocaleAware);
    path_->setFullText(QDir::toNativeSeparators(folder_.absolutePath()));
    up_->setEnabled(!folder_.isRoot());
    all_->setVisible(!request_.chosen && filesHere().size() > 1);
    list_->turnTo(0);
    takeFocus();
}

std::vector<PagedList::Entry> FolderBrowser::makeEntries(int first, int end) {
    std::vector<PagedList::Entry> made;
    for (const QFileInfo& entry : entries_.sliced(first, end - first)) {
        QPushButton* button = makeButton(
            fontMetrics().elidedText(entry.fileName(), Qt::ElideMiddle,
                                     std::min(ems(14), stage_.width() / 2 - ems(6))),
            [this, entry] { pick(entry); }, entry.isDir() ? icons::folder : icons::file);
        button->setAccessibleName(entry.fileName());
        made.push_back({entry.filePath(), styled(button, "entry")});
    }
    return made;
}

void FolderBrowser::pick(const QFileInfo& entry) {
    if (entry.isDir()) {
        enter(entry.filePath());
    } else if (name_ != nullptr) {
        name_->setText(entry.fileName());
    } else {
        finish({entry.filePath()});
    }
}

void FolderBrowser::save() {
    const QString name = QFileInfo(name_->text().trimmed()).fileName();
    confirmSavePath(stage_, request_,
                    folder_.filePath(name.isEmpty() ? request_.suggestedName : name),
                    [this](const QString& path) { finish({path}); });
}

QStringList FolderBrowser::filesHere() const {
    QStringList paths;
    for (const QFileInfo& entry : entries_) {
        if (entry.isFile()) {
            paths << entry.filePath();
        }
    }
    return paths;
}

void FolderBrowser::finish(const QStringList& paths) {
    emit closeRequested();
    request_.chosenSeveral(paths);
}

} // namespace flagday::ui

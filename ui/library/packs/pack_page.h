#pragma once

#include "core/storage/library/packs.h"
#include "ui/kit/context.h"
#include "ui/kit/controls/paged_list.h"
#include <QLineEdit>

namespace flagday::ui {

/// One of the player's own packs: its labels, and its boards in order. Each change is kept at once.
class PackPage : public Page {
    Q_OBJECT

public:
    PackPage(Context& context, storage::StoredPack pack);

    void enter() override { showBoards(); }
    /// A pack that was only looked at is not kept.
    void askToLeave(const std::function<void()>& leave) override;

private:
    QLineEdit* makeField(const QString& name, QString storage::StoredPack::*label);
    QLayout* makeNoteRow();
    void showBoards();
    std::vector<PagedList::Entry> makeRows(int first, int end);
    QWidget* makeBoardRow(int place, const catalog::Puzzle& puzzle);
    void move(qint64 row, int by);
    void takeOut(const storage::PackEntry& entry);
    /// Every change to the boards goes through here, so that each can be undone.
    void arrange(const std::vector<storage::PackEntry>& entries);
    void sortByGrade();
    void undo();
    void askForBoards();
    void send();
    void keep(bool written);

    Context& context_;
    storage::StoredPack pack_;
    std::vector<storage::PackEntry> entries_;
    /// What the pack held before each change, the latest last.
    std::vector<std::vector<storage::PackEntry>> earlier_;
    PagedList* rows_;
    QPushButton* sort_;
    QPushButton* send_;
};

void makeNewPack(Context& context);
/// Asks which of the player's packs a board is to join.
void askForPack(Context& context, const storage::LibraryBoard& board);

} // namespace flagday::ui

#include "core/storage/folder_lock.h"
#include "tests/core/storage/filled_store.h"

namespace flagday::storage::samples {

class FolderLockTest : public QObject {
    Q_OBJECT

    using enum FolderLock::Outcome;

private slots:
    void eachRequestIsHeardOnceEvenIfItCameBeforeTheWindow() {
        const QTemporaryDir folder;
        FolderLock holder(folder.filePath("new"));
        QCOMPARE(holder.takeOrAsk("own"), Ours);
        FolderLock early(folder.filePath("new/../new"));
        QCOMPARE(early.takeOrAsk("early"), Waiting);
        QCOMPARE(FolderLock(folder.filePath("new")).takeOrAsk("taken back"), Waiting);
        QByteArrayList heard;
        holder.serve([&](const QByteArray& request) { heard << request; });
        QVERIFY(QTest::qWaitFor([&] { return early.takeOrAsk("early") == HandedOver; }));
        FolderLock late(folder.filePath("new"));
        QCOMPARE(late.takeOrAsk("late"), Waiting);
        QTRY_COMPARE(heard, (QByteArrayList{"early", "late"}));
        QCOMPARE(late.takeOrAsk("late"), HandedOver);
        QVERIFY(QDir(folder.filePath("new/requests")).isEmpty());
    }

    void whenTheHolderQuitsOneWaiterTakesOverAndHearsTheOther() {
        const QTemporaryDir folder;
        std::optional<FolderLock> holder(folder.path());
        FolderLock first(folder.path());
        FolderLock second(folder.path());
        QCOMPARE(holder->takeOrAsk({}), Ours);
        QVERIFY(first.takeOrAsk("first") == Waiting && second.takeOrAsk("second") == Waiting);
        holder.reset();
        QCOMPARE(first.takeOrAsk("first"), Ours);
        QByteArrayList heard;
        first.serve([&](const QByteArray& request) { heard << request; });
        QVERIFY(QTest::qWaitFor([&] { return second.takeOrAsk("second") == HandedOver; }));
        QCOMPARE(heard, QByteArrayList{"second"});
    }

    void anotherComputerIsNamedUntilItStopsRenewingItsLock() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("flagday.lock"));
        putBytes(file.fileName(), "4711\nflagday\nroom-12\nits-id\nits-boot\n");
        FolderLock lock(folder.path());
        QCOMPARE(lock.takeOrAsk("board"), Waiting);
        QCOMPARE(lock.otherComputer(), "room-12");
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(-61),
                                 QFile::FileModificationTime));
        file.close();
        QCOMPARE(lock.takeOrAsk("board"), Ours);
    }

    void aFolderThatCannotBeMadeHoldsNobodyUp() {
        const QTemporaryDir folder;
        putBytes(folder.filePath("file"), {});
        QCOMPARE(FolderLock(folder.filePath("file/inside")).takeOrAsk({}), Ours);
    }
};

FLAGDAY_SUITE(FolderLockTest)

} // namespace flagday::storage::samples

#include "folder_lock_test.moc"

#include "tests/app/cli/run_cli.h"

#include <QTemporaryDir>

namespace flagday::cli {

/// Pipes, devices and links, as a shell sets them up.
class StreamsTest : public QObject {
    Q_OBJECT

    /// What a script prints, in a folder of its own and with the program as `$0`.
    static QByteArray outputOf(const QString& script) {
        const QTemporaryDir folder;
        QProcess shell;
        shell.setWorkingDirectory(folder.path());
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.start("sh", {"-c", script, FLAGDAY_CLI});
        shell.waitForFinished();
        return shell.readAll();
    }

    const QString convert_ = R"("$0" convert '.../..*' --to mbf-hex )";
    const QByteArray hex_ = "03 02 00 01 02 01\n";

private slots:
    void initTestCase() { SKIP_UNLESS(QFile::exists("/dev/stdout"), "this is no Unix"); }

    void convertWritesIntoAFifoAndLeavesIt() {
        QCOMPARE(
            outputOf(
                "mkfifo fifo; ln -s fifo link; for to in fifo link; do timeout 20 cat fifo & " +
                convert_ + "$to; wait; done; test -p fifo && test -L link && echo kept"),
            hex_ + hex_ + "kept\n");
    }

    void convertWritesThroughALinkToItsOutput() {
        const QString link = "ln -s /dev/stdout out; ";
        QCOMPARE(outputOf(link + convert_ + "out | cat"), hex_);
        QCOMPARE(outputOf(link + "echo first > log; " + convert_ + "out >> log; cat log"),
                 "first\n" + hex_);
    }

    void convertReplacesAFileBehindALink() {
        QCOMPARE(outputOf("echo old > file; ln -s file link; " + convert_ +
                          "link; test -L link && cat file"),
                 hex_);
    }

    void generateStopsWhenItsReaderHasGone() {
        QCOMPARE(
            outputOf(
                R"(trap '' PIPE; (timeout 20 "$0" generate rwb --size 4x4 --count 1000000000; )"
                R"(echo $? >&2) | head -c 0)"),
            "flagday-cli: The output cannot be written.\n1\n");
    }
};

FLAGDAY_SUITE(StreamsTest)

} // namespace flagday::cli

#include "streams_test.moc"

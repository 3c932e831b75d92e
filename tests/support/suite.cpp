#include "tests/support/suite.h"

#include <QFile>
#include <QFileInfo>

namespace flagday::test {
namespace {

QMap<QString, SuiteFactory>& suites() {
    static QMap<QString, SuiteFactory> byFile;
    return byFile;
}

bool skipped = false;

} // namespace

void noteSkip() {
    skipped = true;
}

bool registerSuite(const char* sourceFile, SuiteFactory make) {
    suites().insert(QFileInfo(sourceFile).baseName(), make);
    return true;
}

int runSuites(QStringList arguments) {
    const bool named = arguments.size() > 1 && !arguments[1].startsWith('-');
    const QStringList chosen = named ? QStringList{arguments.takeAt(1)} : suites().keys();
    bool failed = false;
    for (const QString& name : chosen) {
        const SuiteFactory make = suites().value(name);
        if (make == nullptr) {
            qCritical("No suite is called %s", qPrintable(name));
            return 2;
        }
        failed |= QTest::qExec(make().get(), arguments) != 0;
    }
    return failed ? 1 : skipped ? FLAGDAY_SKIPPED_STATUS : 0;
}

QByteArray readFile(const std::filesystem::path& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("Cannot read %s", qPrintable(file.fileName()));
    }
    return file.readAll();
}

QList<QMap<QString, QString>> readTable(const std::filesystem::path& path) {
    QStringList lines = QString::fromUtf8(readFile(path)).split('\n', Qt::SkipEmptyParts);
    const QStringList header = lines.takeFirst().split('\t');
    QList<QMap<QString, QString>> rows;
    for (const QString& line : lines) {
        const QStringList fields = line.split('\t');
        QMap<QString, QString>& row = rows.emplace_back();
        for (qsizetype column = 0; column < header.size(); ++column) {
            row.insert(header[column], fields.value(column));
        }
    }
    return rows;
}

} // namespace flagday::test

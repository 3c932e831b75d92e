#pragma once

#include "tests/support/paths.h"

#include <QTest>

#include <memory>

namespace flagday::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* sourceFile, SuiteFactory make);

/// Makes the program end with a status that ctest reports as skipped, unless something fails.
void noteSkip();

/// Runs the suite whose file the first argument names, or every suite. QTest gets the rest.
int runSuites(QStringList arguments);

QByteArray readFile(const std::filesystem::path& path);

/// The rows of a tab-separated file, each keyed by the header line.
QList<QMap<QString, QString>> readTable(const std::filesystem::path& path);

} // namespace flagday::test

/// Lets a folder's QTest classes share one program.
#define FLAGDAY_SUITE(Class)                                                                       \
    [[maybe_unused]] const bool registered##Class = flagday::test::registerSuite(                  \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

/// Skips a test that lacks something from outside. CI has everything, so there it fails.
#define SKIP_UNLESS(condition, reason)                                                             \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            QVERIFY2(qgetenv("CI") != "true", reason);                                             \
            flagday::test::noteSkip();                                                             \
            QSKIP(reason);                                                                         \
        }                                                                                          \
    } while (false)

#define REQUIRE_SHARED()                                                                           \
    SKIP_UNLESS(std::filesystem::exists(flagday::test::sharedPath("")), "../shared is absent")

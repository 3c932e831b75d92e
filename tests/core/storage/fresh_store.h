#pragma once

#include "tests/core/storage/samples.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace flagday::storage::samples {

/// A store in a folder of its own, which fails the test if it ends with trouble untold.
struct FreshStore : private QTemporaryDir, Store {
    FreshStore() : Store(QTemporaryDir::path()) {}
    ~FreshStore() { QVERIFY(!database.takeProblem()); }

    QString folder() const { return QTemporaryDir::path(); }
};

} // namespace flagday::storage::samples

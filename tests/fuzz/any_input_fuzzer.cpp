#include "tests/fuzz/fuzz.h"

void flagday::formats::fuzz(const QByteArray& bytes) {
    checkAccepted(read(bytes));
}

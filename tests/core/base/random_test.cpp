#include "core/base/random.h"
#include "tests/support/suite.h"

namespace flagday {

class RandomTest : public QObject {
    Q_OBJECT

private slots:
    void givesThePublishedSplitMixSequence() {
        Random random(0);
        QCOMPARE(random.next(), 0xe220a8397b1dcdafU);
        QCOMPARE(random.next(), 0x6e789e6aa1b965f4U);
    }

    void drawsEvenly() {
        Random random(1);
        std::array<int, 7> counts{};
        for (int draw = 0; draw < 70'000; ++draw) {
            ++counts.at(random.below(7));
        }
        for (const int count : counts) {
            QVERIFY(std::abs(count - 10'000) < 400);
        }
    }
};

FLAGDAY_SUITE(RandomTest)

} // namespace flagday

#include "random_test.moc"

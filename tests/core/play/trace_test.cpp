#include "core/play/trace.h"
#include "tests/support/suite.h"

namespace flagday {

class TraceTest : public QObject {
    Q_OBJECT

    static Trace traceOf(std::initializer_list<Input> inputs) {
        Trace trace;
        for (const Input input : inputs) {
            const auto count = static_cast<int>(trace.size());
            extend(trace, {Millis(count), input, {count, 0}});
        }
        return trace;
    }

private slots:
    void countsClicksThatChangedNothing() {
        using enum Input;
        QCOMPARE(clicksIn({}), std::nullopt);
        QCOMPARE(clicksIn(traceOf({Move, Aim, Relax})), 0);
        QCOMPARE(clicksIn(traceOf({Aim, Click, Aim, IdleDig, IdleMark, AimAround, IdleChord})), 3);
    }

    void aChordThatBeginsWithTheRightButtonIsOneClick() {
        using enum Input;
        QCOMPARE(clicksIn(traceOf({IdleMark, Move, AimAround, Click})), 1);
        QCOMPARE(clicksIn(traceOf({IdleMark, Relax, AimAround, Click})), 2);
        // A flag and a chord in one movement are two.
        QCOMPARE(clicksIn(traceOf({Click, AimAround, Click})), 2);
    }

    void keepsClicksButNoPathOnceItIsVeryLong() {
        Trace trace;
        for (int point = 0; point < 250'000; ++point) {
            extend(trace, {Millis(point), Input::Move, {point % 2, 0}});
        }
        extend(trace, {Millis(0), Input::Click, {1'000'000, 0}});
        QCOMPARE(trace.size(), 200'001U);
        QCOMPARE(trace.back(),
                 (TracePoint{Millis(199'999), Input::Click, {FinePlace::farthest, 0}}));
    }
};

FLAGDAY_SUITE(TraceTest)

} // namespace flagday

#include "trace_test.moc"

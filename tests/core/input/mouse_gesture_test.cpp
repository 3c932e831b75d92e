#include "core/input/mouse_gesture.h"
#include "tests/support/suite.h"

namespace flagday {

class MouseGestureTest : public QObject {
    Q_OBJECT

    static constexpr Cell here{2, 3};
    static constexpr Cell there{4, 3};

private slots:
    void buttons_data() {
        // A capital presses a button and a small letter lets it go.
        QTest::addColumn<QString>("buttons");
        QTest::addColumn<QString>("verbs");
        QTest::newRow("digs on release") << "Ll"
                                         << "aim use";
        QTest::newRow("flags on the press") << "Rr"
                                            << "mark relax";
        QTest::newRow("middle chords") << "Mm"
                                       << "around chord";
        QTest::newRow("both chord once") << "LRlr"
                                         << "aim around chord relax";
        QTest::newRow("both, right up first") << "LRrl"
                                              << "aim around chord relax";
        QTest::newRow("the 1.5 click") << "RLrl"
                                       << "mark around chord relax";
        QTest::newRow("chords while right stays down") << "RLlLl"
                                                       << "mark around chord around chord";
        QTest::newRow("left during middle never digs") << "MLml"
                                                       << "around around chord relax";
        QTest::newRow("right during middle never flags") << "MRrm"
                                                         << "around around chord relax";
        QTest::newRow("a release without its press") << "l"
                                                     << "relax";
        QTest::newRow("a click after a chord") << "MmLl"
                                               << "around chord aim use";
    }

    void buttons() {
        QFETCH(QString, buttons);
        QFETCH(QString, verbs);
        const QStringList names{"use",    "mark", "chord",   "aim",
                                "around", "hold", "release", "relax"};
        MouseGesture gesture;
        QStringList done;
        for (const QChar letter : buttons) {
            const auto button = static_cast<MouseButton>(QString("lrm").indexOf(letter.toLower()));
            const Action action =
                letter.isUpper() ? gesture.press(button, here) : gesture.release(button, here);
            done << names[static_cast<int>(std::get<Act>(action).verb)];
        }
        QCOMPARE(done.join(' '), verbs);
    }

    void actsWhereTheButtonComesUp() {
        MouseGesture gesture;
        QCOMPARE(gesture.move(here), Action(PointAt{here}));
        gesture.press(MouseButton::Left, here);
        QCOMPARE(gesture.move(there), Action(Act{Verb::Aim, there}));
        QCOMPARE(gesture.release(MouseButton::Left, there), Action(Act{Verb::Use, there}));
    }

    void slidingOffTheBoardCancels() {
        MouseGesture gesture;
        const Action relax = Act{Verb::Relax};
        gesture.press(MouseButton::Left, here);
        QCOMPARE(gesture.move(std::nullopt), relax);
        QCOMPARE(gesture.release(MouseButton::Left, std::nullopt), relax);
        QCOMPARE(gesture.press(MouseButton::Right, std::nullopt), relax);
    }
};

FLAGDAY_SUITE(MouseGestureTest)

} // namespace flagday

#include "mouse_gesture_test.moc"

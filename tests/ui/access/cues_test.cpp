#include "tests/support/suite.h"
#include "tests/ui/access/fixtures.h"
#include "ui/access/highlight.h"
#include "ui/access/scan_bar.h"

namespace flagday::test {

class ScanCuesTest : public QObject {
    Q_OBJECT

    static RecordingVoice& turnOnSpeech(const Player& player) {
        RecordingVoice& voice = installVoice(player);
        player.context().preferences.set(ui::setting::scanSpeech, true);
        Player::settle();
        return voice;
    }

    static QStringList chipNames(const Player& player) {
        QStringList names;
        for (const Choice* chip : player.window().findChild<ui::ScanBar*>()->chips()) {
            names << (chip->kind == Choice::Kind::Back ? "Back" : chip->name.c_str());
        }
        return names;
    }

    /// Whether the highlight's colour is on the middle of the cell's top edge.
    static bool framed(const Player& player, Cell cell) {
        const QRect place = player.view().rectOf(cell).toRect();
        const QPoint edge =
            player.view().mapTo(&player.window(), QPoint(place.center().x(), place.top() + 1));
        return player.window().grab().toImage().pixelColor(edge) ==
               ui::highlightColour(player.context().preferences);
    }

private slots:
    void theFrameFollowsTheScanInTheChosenColour() {
        SwitchPlayer player;
        player.open(redLadder);
        QVERIFY(framed(player, {0, 4}));
        player.step();
        player.context().preferences.set(ui::setting::highlightColour, 3);
        QVERIFY(framed(player, {1, 5}));
        QVERIFY(!framed(player, {0, 4}));
    }

    void theBoardScrollsToWhatIsLit() {
        SwitchPlayer player;
        player.context().preferences.set(ui::setting::scanOrder, 1);
        player.open(smallMinefield);
        player.view().zoom(20);
        player.view().reveal({0, 0});
        QVERIFY(!player.view().cellAt(player.pointOf({0, 3})));
        for (int row = 1; row < 4; ++row) {
            player.step();
        }
        Player::settle();
        QCOMPARE(player.view().cellAt(player.pointOf({0, 3})), (Cell{0, 3}));
    }

    void stopsWithoutAControlHaveChips() {
        SwitchPlayer player;
        QCOMPARE(chipNames(player), QStringList{"Menu"});
        player.tap();
        QCOMPARE(chipNames(player), QStringList{"Back"});
        player.open(redLadder);
        QCOMPARE(chipNames(player), (QStringList{"Flip", "Think", "Menu"}));
    }

    void quickPressesSkipNoCue() {
        using enum ui::Cue;
        SwitchPlayer player;
        player.context().preferences.set(ui::setting::scanMode,
                                         static_cast<int>(ScanMode::TwoSwitches));
        RecordingVoice& voice = turnOnSpeech(player);
        player.open(redLadder);
        voice.said.clear();
        std::vector<ui::Cue> tones;
        connect(&player.window().sound(), &ui::Sound::played, this,
                [&](ui::Cue cue) { tones.push_back(cue); });
        QStringList lit;
        for (int press = 0; press < 6; ++press) {
            player.tap(Qt::Key_Return);
            lit << player.lit();
        }
        QCOMPARE(tones, (std::vector{ScanTick, ScanTick, ScanTick, ScanTick, ScanTick, ScanWrap}));
        QCOMPARE(voice.said, lit);

        player.context().preferences.set(ui::setting::scanTones, false);
        player.tap(Qt::Key_Return);
        QCOMPARE(tones.size(), 6U);
    }

    void theScanWaitsForSpeech() {
        SwitchPlayer player;
        RecordingVoice& voice = turnOnSpeech(player);
        player.stage().tell("Trouble", "The disk is full");
        Player::settle();
        QCOMPARE(voice.said.last(), "Trouble.\nThe disk is full.\nOK");
        QVERIFY(player.choose("OK"));

        const QString first = player.lit();
        emit voice.speakingChanged(true);
        player.wait(Millis(5000));
        emit voice.speakingChanged(false);
        player.wait(Millis(990));
        QCOMPARE(player.lit(), first);
        player.wait(Millis(10));
        QVERIFY(player.lit() != first);
    }

    void boardsThatLookAlikeAreScannedAlike() {
        const auto watch = [](const char* board) {
            SwitchPlayer player;
            RecordingVoice& voice = turnOnSpeech(player);
            player.open(board);
            player.tap();
            QList<QImage> sights;
            for (int steps = 0; steps < 10; ++steps) {
                player.step();
                Player::settle();
                sights << player.window().grab().toImage();
            }
            std::vector<Choice> stops = player.stage().choices();
            for (Choice& stop : stops) {
                // Each window numbers its controls afresh.
                stop.controls.clear();
            }
            return std::tuple(stops, voice.said, sights);
        };
        const auto [order, words, sights] = watch(smallMinefield);
        const auto [otherOrder, otherWords, otherSights] = watch("@..../.*.../...../....*");
        QVERIFY(words.size() > 10);
        QVERIFY(order == otherOrder);
        QCOMPARE(words, otherWords);
        QVERIFY(sights == otherSights);
    }
};

FLAGDAY_SUITE(ScanCuesTest)

} // namespace flagday::test

#include "cues_test.moc"

#include "tests/core/storage/samples.h"
#include "tests/support/suite.h"

namespace flagday::storage {

class ScoringTest : public QObject {
    Q_OBJECT

    /// A round of which each of these words is true.
    static Ruling rulingFor(const QString& facts) {
        const auto has = [&](const char* fact) { return facts.split(", ").contains(fact); };
        catalog::Record record = samples::dealt(samples::beginner);
        record.settings.origin = has("designed")    ? Origin::Designed
                                 : has("daily")     ? Origin::Daily
                                 : has("test play") ? Origin::TestPlay
                                                    : Origin::Dealt;
        record.settings.access = has("one switch") ? Access::Switch
                                 : has("dwell")    ? Access::Dwell
                                                   : Access::Direct;
        record.history.assisted = has("undo");
        AssistFacts assists{.advised = has("hint"), .helpedElsewhere = has("shown meanwhile")};
        assists.before.setFlag(Exposure::Played, has("played before"))
            .setFlag(Exposure::Dealt, has("dealt before"))
            .setFlag(Exposure::Edited, has("edited before"))
            .setFlag(Exposure::Advised, has("hinted before"));
        return rulingOn(record, assists);
    }

    static QString inWords(const Ruling& ruling) {
        if (!ruling.recorded || ruling.assisted) {
            return ruling.recorded ? "no table" : "not recorded";
        }
        return QString(ruling.table.layout.isEmpty() ? "the level's" : "the board's") +
               (ruling.table.access == Access::Switch ? " one-switch" : "") +
               (ruling.table.access == Access::Dwell ? " dwell" : "") +
               (ruling.table.repeat ? " repeats" : " table");
    }

private slots:
    void aRoundEnters_data() {
        QTest::addColumn<QString>("table");
        for (const auto& [facts, table] : {
                 std::pair("dealt", "the level's table"),
                 {"dealt, one switch", "the level's one-switch table"},
                 {"dealt, dwell", "the level's dwell table"},
                 {"dealt, undo", "no table"},
                 {"dealt, hint", "no table"},
                 {"dealt, dealt before", "no table"},
                 {"dealt, shown meanwhile", "no table"},
                 {"daily", "the board's table"},
                 {"daily, dealt before", "no table"},
                 {"daily, played before", "no table"},
                 {"designed", "the board's table"},
                 {"designed, played before", "the board's repeats"},
                 {"designed, played before, one switch", "the board's one-switch repeats"},
                 {"designed, undo", "no table"},
                 {"designed, hint", "no table"},
                 {"designed, dealt before", "no table"},
                 {"designed, edited before", "no table"},
                 {"designed, hinted before", "no table"},
                 {"designed, shown meanwhile", "no table"},
                 {"test play", "not recorded"},
                 {"test play, hint", "not recorded"},
             }) {
            QTest::newRow(facts) << table;
        }
    }

    void aRoundEnters() { QTEST(inWords(rulingFor(QTest::currentDataTag())), "table"); }

    void laterRoundsAreTold() {
        QCOMPARE(rulingFor("dealt, hint").newExposures, Exposures(Exposure::Dealt));
        QCOMPARE(rulingFor("daily").newExposures, Exposures(Exposure::Dealt));
        QCOMPARE(rulingFor("designed, undo").newExposures, Exposures(Exposure::Played));
        QCOMPARE(rulingFor("designed, hint").newExposures,
                 Exposures(Exposure::Played) | Exposure::Advised);
        QCOMPARE(rulingFor("test play, hint").newExposures, Exposures());
    }

    void aTableIsKeptForEachRuleSetAndDealButNotForEachTitle() {
        catalog::Record record = samples::dealt(samples::beginner);
        const TableKey random = rulingOn(record).table;
        record.settings.deal = Deal::Fair;
        QVERIFY(rulingOn(record).table != random);
        record.settings = {.rules = RuleSet::Atari, .deal = Deal::Random};
        QVERIFY(rulingOn(record).table != random);
        QVERIFY(rulingOn(samples::designed(1, "A")).table ==
                rulingOn(samples::designed(1, "B")).table);
        QVERIFY(rulingOn(samples::designed(1)).table != rulingOn(samples::designed(2)).table);
    }
};

FLAGDAY_SUITE(ScoringTest)

} // namespace flagday::storage

#include "scoring_test.moc"

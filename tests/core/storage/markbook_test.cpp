#include "core/formats/native/results_text.h"
#include "core/formats/read.h"
#include "core/storage/library/markbook.h"
#include "core/storage/library/pack_results.h"
#include "tests/core/storage/fresh_store.h"
#include "tests/support/boards.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace flagday::storage {

class MarkbookTest : public QObject {
    Q_OBJECT

    static constexpr const char* firstLayout = "@../..*";
    static constexpr const char* otherLayout = "@.*/...";

    static PackEntry entryOf(const char* rows, const char* id, const char* title) {
        return {.uuid = id, .layout = layoutOf(test::minedBoard(rows)), .title = title};
    }

    static formats::Attempt attemptAt(const char* rows, const std::vector<Cell>& digs,
                                      const char* id = "a") {
        catalog::Record record{{test::minedBoard(rows), "One"},
                               {Origin::Designed, RuleSet::Puzzle}};
        for (const Cell cell : digs) {
            record.history.elapsed += Millis(1000);
            record.history.moves.push_back({record.history.elapsed, {MoveKind::Dig, cell}});
        }
        return {record, 1'798'804'800'000, id};
    }

    static formats::Contents fileOf(const char* player, std::vector<formats::Attempt> attempts,
                                    std::int64_t date) {
        return {.title = "Week 1",
                .pack = {.id = "w1"},
                .results = formats::Results{player, std::move(attempts), date}};
    }

    static std::vector<formats::Results> playersIn(Store& store) {
        std::vector<formats::Results> players;
        store.database.read([&](Connection& sql) { players = readMarkbook(sql, {"w1"}, {}); });
        return players;
    }

private slots:
    void theFirstVersionIsCheckedByPlayingIt() {
        const QByteArray file = test::readFile(test::dataPath("formats/results-1.flagday"));
        const formats::Contents contents = *formats::read(file);
        QCOMPARE(formats::writeResults(contents.title, contents.pack, *contents.results), file);
        const std::array boards{entryOf(firstLayout, "a", "One"), entryOf(otherLayout, "b", "Two")};
        const std::array rows{checkResults(*contents.results, boards)};
        QCOMPARE(playersCsv(rows, boards).split('\n').mid(1, 2),
                 QByteArrayList({"\"'=Ann\",1,\"One\",1,0,0,4000,2,0,1,0,0,0,\r",
                                 "\"'=Ann\",2,\"Two\",0,,,,,,0,0,0,0,\r"}));

        const auto changed = [&](const char* from, const char* to) {
            return formats::read(QByteArray(file).replace(from, to));
        };
        QCOMPARE(checkResults(*changed("dig 2,0", "flag 2,0")->results, boards).solved(), 0);
        QCOMPARE(changed("dig 2,0", "dig 0,0").error().code, formats::ReadError::Code::IllegalMove);
        QCOMPARE(changed("replays: 1", "replays: 2").error().code,
                 formats::ReadError::Code::Damaged);
    }

    void aPlayersResultsHoldWhatIsNotSolvedToo() {
        samples::FreshStore store;
        const formats::Attempt win = attemptAt(firstLayout, {{0, 0}, {2, 0}});
        const formats::Attempt slip = attemptAt(otherLayout, {{0, 0}, {2, 0}});
        store.results.finish(RoundId::createUuid(), win.replay, Outcome::Won, {}, {});
        store.rounds.save(RoundId::createUuid(), slip.replay);
        store.rounds.save(RoundId::createUuid(), attemptAt("@..*/....", {{0, 0}}).replay);
        const std::array boards{entryOf(firstLayout, "a", "One"), entryOf(otherLayout, "b", "Two")};
        const std::vector<formats::Attempt> attempts = attemptsAt(store.database, boards);
        QCOMPARE(attempts.size(), 2U);
        QVERIFY(attempts[1].date && attempts[1].boardId == "b");
        const PlayerRow row = checkResults({"Ann", attempts}, boards);
        QCOMPARE(row.marks[0].bestWin()->guesses, 1);
        QVERIFY(row.marks[1].bestWin() == nullptr);
        QCOMPARE(row.marks[1].total(&CheckedAttempt::slips), 1);
    }

    void aWinOutlastsARevisionOfItsBoard() {
        formats::Results results{"Ann", {attemptAt(firstLayout, {{0, 0}, {2, 0}})}};
        const auto rowOn = [&](const char* id, const char* title) {
            return checkResults(results, std::array{entryOf(otherLayout, id, title)});
        };
        QVERIFY(rowOn("a", "Renamed").marks[0].bestWin()->ofEarlierVersion);
        QCOMPARE(rowOn("", "One").solved(), 1);
        QCOMPARE(rowOn("b", "One").solved(), 0);
        QCOMPARE(rowOn("b", "One").otherWins, 1);
        results.attempts.push_back(attemptAt(otherLayout, {{0, 0}, {2, 0}, {2, 1}}));
        QVERIFY(!rowOn("a", "One").marks[0].bestWin()->ofEarlierVersion);
    }

    void aNewerFileReplacesTheOlderInWhicheverOrderTheyCome() {
        using enum Markbook::Entry;
        const formats::Attempt elsewhere = attemptAt(otherLayout, {{0, 0}}, "b");
        const formats::Attempt win = attemptAt(firstLayout, {{0, 0}, {2, 0}});
        const formats::Contents older =
            fileOf("ann ", {elsewhere, attemptAt(firstLayout, {{0, 0}})}, 1000);
        const formats::Contents newer = fileOf("Ann", {win}, 2000);
        for (const bool inOrder : {true, false}) {
            samples::FreshStore store;
            Markbook book(store.database);
            QCOMPARE(book.enter(inOrder ? older : newer), Added);
            QCOMPARE(book.enter(inOrder ? newer : older), inOrder ? Replaced : Older);
            QCOMPARE(book.enter(newer), Same);
            QCOMPARE(playersIn(store),
                     (std::vector<formats::Results>{{"Ann", {elsewhere, win}, 2000}}));
        }
    }

    void playersWithNoNameAreKeptApartAndCanBeTakenOut() {
        samples::FreshStore store;
        Markbook book(store.database);
        for (const std::int64_t date : {1000, 2000}) {
            book.enter(fileOf("", {attemptAt(firstLayout, {{0, 0}})}, date));
        }
        QCOMPARE(playersIn(store).size(), 2U);
        QVERIFY(book.remove({"w1"}, playersIn(store).front()));
        QCOMPARE(playersIn(store).size(), 1U);
    }
};

FLAGDAY_SUITE(MarkbookTest)

} // namespace flagday::storage

#include "markbook_test.moc"

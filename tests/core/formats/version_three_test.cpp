#include "core/formats/export.h"
#include "core/formats/labels.h"
#include "core/formats/native/draft_text.h"
#include "core/formats/native/results_text.h"
#include "core/formats/native/share_code.h"
#include "core/formats/native/web_page.h"
#include "core/formats/read.h"
#include "tests/support/boards.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

namespace flagday::formats {

/// Paragraphs, revisions, attempts and web pages.
class VersionThreeTest : public QObject {
    Q_OBJECT

    static QByteArray fixture(const std::string& name) {
        return test::readFile(test::dataPath("formats/" + name));
    }

    static Contents week() {
        return {.puzzles = {{test::minedBoard("@../..*"), "One", "", "First line.\nSecond line."}},
                .title = "Week 1",
                .pack = {"Ms Ż", "Count carefully.\n\nDue on Friday.", "w1", {"a"}, 2}};
    }

    static Results annsAttempt() {
        constexpr std::int64_t noon = 1'798'804'800'000;
        const catalog::Record slip{{week().puzzles[0].board, "One"},
                                   {Origin::Designed, RuleSet::Puzzle},
                                   {.moves = {{Millis(0), {MoveKind::Dig, {0, 0}}},
                                              {Millis(900), {MoveKind::Dig, {2, 1}}}},
                                    .elapsed = Millis(2000),
                                    .assisted = true,
                                    .hints = 1}};
        return {"Ann", {{slip, noon, "a"}}, noon + 500};
    }

private slots:
    void readsAndWritesItsFixtures() {
        QCOMPARE(*read(fixture("text-3.flagday")), week());
        QCOMPARE(*write(week(), Format::Text), fixture("text-3.flagday"));
        QCOMPARE(read(fixture("codes-3.txt"))->puzzles, week().puzzles);
        QCOMPARE(*write(week(), Format::Code), fixture("codes-3.txt"));
        QCOMPARE(*read(fixture("page-1.html")), week());
        QVERIFY(fixture("page-1.html").contains(writePageElement(week())));
        const catalog::GameDraft draft = *readDraft(fixture("draft-3.txt"));
        QCOMPARE(draft.draft.note, "One.\n\nTwo.");
        QCOMPARE(writeDraft(draft.game, draft.draft), fixture("draft-3.txt"));
        QCOMPARE(read(fixture("results-2.flagday"))->results, annsAttempt());
        QCOMPARE(writeResults("Week 1", week().pack, annsAttempt()), fixture("results-2.flagday"));
    }

    void onlyWhatNeedsItIsVersionThree() {
        Contents pack = week();
        pack.pack.note = pack.puzzles[0].note = "One paragraph.";
        QVERIFY(write(pack, Format::Text)->startsWith("flagday 3\n"));
        pack.pack.revision = 1;
        QVERIFY(write(pack, Format::Text)->startsWith("flagday 2\n"));
        QVERIFY(shareCode(pack.puzzles[0]).startsWith("FDY2"));
    }

    void aNoteKeepsItsParagraphsHoweverTheyWereTyped() {
        QCOMPARE(cleanNote("\n One. \r\n\r\n \r\n\r\nTwo.\tThree.\u2029Four.\n"),
                 "One.\n\nTwo. Three.\nFour.");
        QCOMPARE(read("flagday 3\nnote: a\ntitle: b\nnote: c\nR@/BB").error().code,
                 ReadError::Code::RepeatedKey);
        QCOMPARE(
            read("flagday 3\n" + QByteArray("note: abcd\n").repeated(101) + "R@/BB").error().code,
            ReadError::Code::NoteTooLong);
    }

    void resultsSurviveMail() {
        const QByteArray text = fixture("results-2.flagday");
        const qsizetype code = text.indexOf("FDY");
        const QByteArray wrapped = QByteArray(text).insert(code + 12, '\n');
        for (const QByteArray& message :
             {wrapped, QByteArray(text).replace("\n", "\r\n"),
              QByteArray("Hello!\n\n" + text + "\nBest wishes, Ann\n"),
              QByteArray("Ann wrote:\n> " + QByteArray(wrapped).replace("\n", "\n> ")),
              QByteArray("```\n" + text + "```\n"), QByteArray(text).replace("\n\n", "\n")}) {
            const auto contents = read(message);
            QVERIFY2(contents && contents->results == annsAttempt(), message);
        }
        QCOMPARE(read(QByteArray(text).remove(code + 12, 1)).error().code,
                 ReadError::Code::DamagedCode);
        QCOMPARE(read(QByteArray(text).replace("date: 2027-01", "date: 2027-13")).error().code,
                 ReadError::Code::BadValue);
    }

    void aPageThatIsDamagedOrNewerIsRefused() {
        const QByteArray page = fixture("page-1.html");
        QCOMPARE(read(page.left(page.indexOf("FDY"))).error().code, ReadError::Code::Damaged);
        QCOMPARE(read(QByteArray(page).remove(page.indexOf("FDY") + 12, 1)).error().code,
                 ReadError::Code::DamagedCode);
        QCOMPARE(read(QByteArray(page).replace(R"("version":1)", R"("version":2)")).error().code,
                 ReadError::Code::NewerVersion);
        QCOMPARE(read("flagday 2\nnote: <p id=\"flagday-pack\">\nR@/BB")->puzzles.size(), 1U);
    }
};

FLAGDAY_SUITE(VersionThreeTest)

} // namespace flagday::formats

#include "version_three_test.moc"

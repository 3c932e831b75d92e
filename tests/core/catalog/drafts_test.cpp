#include "core/catalog/games.h"
#include "core/formats/native/draft_text.h"
#include "tests/core/edit/sketch.h"
#include "tests/support/suite.h"

namespace flagday::catalog {

using edit::samples::anyDraft;
using edit::samples::sketched;

class DraftsTest : public QObject {
    Q_OBJECT

    static QByteArray fixture() { return test::readFile(test::dataPath("formats/draft-1.txt")); }

    static std::vector<Tile> layoutOf(GameId game, const QString& sketch) {
        const Grid<Tile> tiles = pictureOf(game, sketched(sketch), DraftView::Layout).tiles;
        return {tiles.begin(), tiles.end()};
    }

private slots:
    void namesWhatMakesADraftUnplayable() {
        const auto faultOf = [](GameId game, const QString& sketch) {
            return puzzleOf(game, sketched(sketch)).error();
        };
        QCOMPARE(faultOf(GameId::Rwb, "@##"), DraftFault::BadSize);
        QCOMPARE(faultOf(GameId::Rwb, "#./.."), DraftFault::NoStart);
        QCOMPARE(faultOf(GameId::Rwb, "@./.."), DraftFault::NoRed);
        QCOMPARE(faultOf(GameId::Sweeper, "@./.."), DraftFault::NoMine);
        QCOMPARE(faultOf(GameId::Sweeper, "##/##"), DraftFault::NoSafeCell);
        edit::Draft draft = sketched("##/..");
        QVERIFY(puzzleOf(GameId::Sweeper, draft));
        draft.start = Cell{};
        QCOMPARE(puzzleOf(GameId::Sweeper, draft).error(), DraftFault::StartOnMine);
    }

    void aPuzzleSurvivesTheEditorAndOpensAsPictured() {
        Random random(1);
        int playable = 0;
        for (int round = 0; round < 400; ++round) {
            const GameId game = games()[round % 2].id;
            const edit::Draft draft = anyDraft(random);
            const Picture opening = pictureOf(game, draft, DraftView::Opening);
            if (const auto puzzle = puzzleOf(game, draft)) {
                QCOMPARE(*puzzleOf(game, draftOf(*puzzle)), *puzzle);
                QCOMPARE(opening.tiles, firstPicture(puzzle->board).tiles);
                ++playable;
            }
        }
        QVERIFY(playable > 100);
    }

    void theLayoutShowsColoursAndLiveNumbers() {
        using enum Tile;
        QCOMPARE(layoutOf(GameId::Rwb, "#./@#"), (std::vector{Red, Blue, Blue, Red}));
        QCOMPARE(layoutOf(GameId::Sweeper, "#.../.#.@"),
                 (std::vector{Mine, Open2, Open1, Open0, Open2, Mine, Open1, Start}));
    }

    void anyDraftSurvivesItsText() {
        Random random(2);
        for (int round = 0; round < 200; ++round) {
            const GameDraft kept{games()[round % 2].id, anyDraft(random)};
            QCOMPARE(*formats::readDraft(formats::writeDraft(kept.game, kept.draft)), kept);
        }
    }

    void readsVersionOne() {
        edit::Draft draft = sketched(".#./#.#");
        draft.spots[{2, 0}].shown = draft.spots[{0, 1}].shown = true;
        const GameDraft expected{GameId::Rwb,
                                 {draft.spots, Cell{2, 1}, true, "<b>Half: done</b>", "Zoë"}};
        QCOMPARE(*formats::readDraft(fixture()), expected);
    }

    void refusesDamagedText() {
        using enum formats::ReadError::Code;
        const auto faultWith = [](const char* before, const char* after) {
            return formats::readDraft(fixture().replace(before, after)).error().code;
        };
        QCOMPARE(faultWith("draft 1", "draft 4"), NewerVersion);
        QCOMPARE(faultWith("start-x: 2", "start-x: 3"), BadValue);
        QCOMPARE(faultWith("width: 3", "width: 33"), BadValue);
        QCOMPARE(faultWith("X.x", "X?x"), StrayCharacter);
        const QByteArray whole = fixture().trimmed();
        for (qsizetype length = 0; length < whole.size(); ++length) {
            QVERIFY(!formats::readDraft(whole.first(length)));
        }
    }
};

FLAGDAY_SUITE(DraftsTest)

} // namespace flagday::catalog

#include "drafts_test.moc"

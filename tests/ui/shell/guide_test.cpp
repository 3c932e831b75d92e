#include "tests/support/suite.h"
#include "tests/ui/support/player.h"
#include "ui/pages/guide.h"

#include <QImage>
#include <QRegularExpression>

namespace flagday::test {

class GuideTest : public QObject {
    Q_OBJECT

private slots:
    void everySectionIsShortAndHasItsPicture() {
        const auto chapters = ui::readGuide();
        QCOMPARE(chapters.size(), 5);
        const QRegularExpression markup(R"([*`|#]|\]\(|\n- )");
        qsizetype words = 0;
        for (const ui::GuideChapter& chapter : chapters) {
            QVERIFY2(chapter.sections.size() > 1, qPrintable(chapter.title));
            for (const ui::GuideSection& section : chapter.sections) {
                const qsizetype count = section.plainText.count(' ') + 1;
                QVERIFY2(count > 30 && count < 200 && !section.html.contains(markup),
                         qPrintable(section.title));
                QVERIFY2(section.picture.isEmpty() ||
                             (!QImage(section.picture).isNull() && !section.caption.isEmpty()),
                         qPrintable(section.picture));
                words += count;
            }
        }
        QVERIFY(words <= 6000);
    }

    void itOpensFromHelpAndTurnsItsPages() {
        const Player player;
        player.stage().run("help.guide");
        QCOMPARE(player.surface(), "guide");
        player.click("Sweeper");
        player.click("Previous");
        QVERIFY(player.text().contains("Some strategy"));
        player.click("For carers");
        player.click("Next");
        QVERIFY(player.text().contains("Start with a first step"));
        player.click("Previous");
        QVERIFY(player.stage().page()->accessibleDescription().contains("says Now let go."));
    }
};

FLAGDAY_SUITE(GuideTest)

} // namespace flagday::test

#include "guide_test.moc"

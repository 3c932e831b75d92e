#include "tests/support/suite.h"
#include "tests/ui/support/player.h"
#include "ui/kit/controls/stepper.h"
#include "ui/pages/guide.h"

#include <QImage>

namespace flagday::test {

class GuideTest : public QObject {
    Q_OBJECT

private slots:
    void everySectionIsShortAndHasItsPicture() {
        const auto chapters = ui::readGuide();
        QCOMPARE(chapters.size(), 5);
        qsizetype words = 0;
        for (const ui::GuideChapter& chapter : chapters) {
            QVERIFY2(chapter.sections.size() > 1, qPrintable(chapter.title));
            for (const ui::GuideSection& section : chapter.sections) {
                const qsizetype count = section.text.simplified().count(' ') + 1;
                QVERIFY2(count > 30 && count < 200 && !section.text.contains("]("),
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
        auto* section = qobject_cast<ui::Stepper*>(player.control("section"));
        section->setValue(section->most());
        QVERIFY(player.text().contains("File > Back up"));
        player.click("For carers");
        QCOMPARE(section->text(), "1 of 6: Set up one switch");
        QVERIFY(player.stage().page()->accessibleDescription().contains("says Now let go."));
    }
};

FLAGDAY_SUITE(GuideTest)

} // namespace flagday::test

#include "guide_test.moc"

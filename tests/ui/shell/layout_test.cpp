#include "tests/support/suite.h"
#include "tests/ui/support/flaws.h"
#include "tests/ui/support/tour.h"
#include "ui/library/shelf_view.h"
#include "ui/shell/language_settings.h"

#include <QScreen>

namespace flagday::test {

class LayoutTest : public QObject {
    Q_OBJECT

    /// What a window manager's frame takes of the screen.
    static constexpr QSize frame{4, 30};

    /// How much of the page its cards, pictures and boards span, across and down.
    static double filledShare(const QWidget& page) {
        QRect spanned;
        for (const QWidget* widget : page.findChildren<QWidget*>()) {
            // A shelf keeps room for more boards than it may have.
            if (widget->isVisible() &&
                (widget->property("look").isValid() || widget->children().isEmpty() ||
                 qobject_cast<const ui::ShelfView*>(widget) != nullptr)) {
                spanned |= QRect(widget->mapTo(&page, QPoint()), widget->size()) & page.rect();
            }
        }
        return std::min(1. * spanned.width() / page.width(), 1. * spanned.height() / page.height());
    }

private slots:
    void everyPageFitsAndFills_data() {
        QTest::addColumn<QSize>("screen");
        QTest::addColumn<bool>("largeGerman");
        for (const QSize screen : {QSize(1024, 600), QSize(1366, 768), QSize(2560, 1440)}) {
            QTest::addRow("%d", screen.width()) << screen << false;
            QTest::addRow("%d in German at 200%%", screen.width()) << screen << true;
        }
    }

    void everyPageFitsAndFills() {
        QFETCH(const QSize, screen);
        QFETCH(const bool, largeGerman);
        Player player(true);
        player.window().resize(screen - frame);
        if (largeGerman) {
            player.context().preferences.set(ui::setting::textSize, 8);
            player.context().preferences.setValue(ui::languageKey, "de");
        }
        QStringList flaws;
        int pages = 0;
        tourEveryPage(player, [&](const QString& name) {
            Player::settle();
            ++pages;
            for (const QString& flaw : layoutFlaws(player.window())) {
                flaws << name + ": " + flaw;
            }
            if (player.window().size() != screen - frame ||
                filledShare(*player.stage().page()) < .8) {
                flaws << name + " does not fill the window";
            }
        });
        QCOMPARE_GT(pages, 35);
        // A failure's own message is cut short.
        for (const QString& flaw : flaws) {
            qWarning().noquote() << flaw;
        }
        QVERIFY(flaws.isEmpty());
    }

    void aGameOutlivesChangesOfSize() {
        Player player;
        player.click("free.sweeper");
        player.click(Cell{3, 3});
        const QRectF cell = player.view().rectOf({3, 3});
        for (const QSize size : {QSize(2560, 1440), QSize(1024, 640)}) {
            player.window().resize(size);
            for (const int quarters : {8, 6, 4}) {
                player.context().preferences.set(ui::setting::textSize, quarters);
                Player::settle();
                Player::settle();
                QCOMPARE(layoutFlaws(player.window()).join('\n'), QString());
            }
        }
        QCOMPARE(player.session().round().moves().size(), 1U);
        QCOMPARE_LE(std::abs(player.view().rectOf({3, 3}).width() - cell.width()), 1);
    }

    void theWindowOpensWithinTheScreenWhateverWasSaved() {
        Player player;
        for (const bool saved : {false, true}) {
            const QTemporaryDir fresh;
            player.window().setGeometry(700, 700, 3000, 2000);
            player.window().saveEverything();
            ui::MainWindow window(saved ? player.folder() : fresh.path(), player.time,
                                  player.seeds);
            window.show();
            QVERIFY(QTest::qWaitForWindowActive(&window));
            QVERIFY(window.screen()->availableGeometry().contains(window.frameGeometry()));
        }
    }
};

FLAGDAY_SUITE(LayoutTest)

} // namespace flagday::test

#include "layout_test.moc"

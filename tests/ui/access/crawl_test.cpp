#include "tests/support/suite.h"
#include "tests/ui/access/crawler.h"
#include "ui/kit/commands/command_ids.h"

namespace flagday::test {

class CrawlTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandCanBeReachedAndEveryPageLeadsHome() {
        Crawler crawler;
        crawler.crawl();
        qInfo() << "Found:" << crawler.surfaces().join(' ');
        QVERIFY2(crawler.faults().isEmpty(), qPrintable(crawler.faults().join('\n')));
        for (const char* deep : {"play", "giveUp", "settings", "folderBrowser"}) {
            QVERIFY2(crawler.surfaces().contains(deep), deep);
        }
        QVERIFY(!crawler.surfaces().filter("replay").isEmpty());
        for (const ui::CommandTable::Entry& entry : crawler.commands().entries()) {
            const ui::CommandSpec& spec = entry.spec;
            // Those with an action are not commands, but keys that stand in for a joystick.
            // The lock is the carer's, and must be out of the switch's reach.
            QVERIFY2(spec.action || spec.id == std::string_view(ui::command::lock) ||
                         crawler.ran(spec.id),
                     spec.id);
        }
    }
};

FLAGDAY_SUITE(CrawlTest)

} // namespace flagday::test

#include "crawl_test.moc"

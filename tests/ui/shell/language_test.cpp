#include "tests/support/suite.h"
#include "tests/ui/support/player.h"
#include "ui/wording/games.h"

#include <QMenuBar>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace flagday::test {

class LanguageTest : public QObject {
    Q_OBJECT

    static QSet<QString> placeholders(const QString& text) {
        static const QRegularExpression placeholder(R"(%L?(\d))");
        QSet<QString> found;
        for (const QRegularExpressionMatch& session : placeholder.globalMatch(text)) {
            found << session.captured(1);
        }
        return found;
    }

private slots:
    void changesWithoutARestartAndIsRemembered() {
        Player player;
        const auto firstMenu = [&] { return player.window().menuBar()->actions().first()->text(); };
        player.click("Settings");
        player.click("Language");
        player.click("Deutsch");
        QCOMPARE(firstMenu(), "&Datei");
        QCOMPARE(player.surface(), "settings");
        QVERIFY(player.text().contains("Einstellungen"));
        player.relaunch();
        QCOMPARE(firstMenu(), "&Datei");
        player.click("Einstellungen");
        player.click("English");
        QCOMPARE(firstMenu(), "&File");
    }

    void pluralsFollowTheLanguage() {
        const auto mines = [](int count) {
            return wording::wordsOf(GameId::Sweeper).levelName({20, 20}, count).section(", ", 1);
        };
        wording::Language language("en");
        QCOMPARE((QStringList{mines(1), mines(2)}), (QStringList{"1 mine", "2 mines"}));
        language.use("pl");
        QCOMPARE((QStringList{mines(1), mines(22), mines(25)}),
                 (QStringList{"1 mina", "22 miny", "25 min"}));
        language.use("ja");
        QCOMPARE(mines(2), "2 mines");
        language.use({});
    }

    void everyTranslationKeepsItsPlaceholders() {
        QCOMPARE(wording::Language::codes(), (QStringList{"de", "en", "es", "fr", "pl"}));
        for (const QString& code : wording::Language::codes()) {
            QXmlStreamReader reader(
                readFile(dataPath("../../translations/flagday_" + code.toStdString() + ".ts")));
            QString source;
            while (!reader.atEnd()) {
                if (reader.readNext() != QXmlStreamReader::StartElement) {
                    continue;
                }
                if (reader.name() == u"source") {
                    source = reader.readElementText();
                } else if (reader.name() == u"translation") {
                    const QString text =
                        reader.readElementText(QXmlStreamReader::IncludeChildElements);
                    QVERIFY2(placeholders(text) == placeholders(source), qPrintable(text));
                }
            }
            QVERIFY(!reader.hasError());
        }
    }
};

FLAGDAY_SUITE(LanguageTest)

} // namespace flagday::test

#include "language_test.moc"

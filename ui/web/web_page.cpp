#include "ui/web/web_page.h"

#include "core/formats/limits.h"
#include "core/formats/native/web_page.h"
#include "ui/web/page_art.h"
#include "ui/web/page_data.h"
#include "ui/web/page_words.h"
#include "ui/wording/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QHash>
#include <QJsonDocument>
#include <QRegularExpression>

namespace flagday::webpage {
namespace {

struct WebPage {
    Q_DECLARE_TR_FUNCTIONS(flagday::webpage::WebPage)
};

QByteArray pageFile(const QString& name) {
    QFile file(":/web/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Bytes that the page's `unpack` gives back.
QByteArray packedElement(const QByteArray& id, const QByteArray& bytes) {
    constexpr int lengthBytes = 4;
    return R"(<script type="application/octet-stream" id=")" + id + "\">" +
           qCompress(bytes, 9).sliced(lengthBytes).toBase64() + "</script>\n";
}

/// Each file is a script of its own, and the one that starts the page is the last.
QByteArray scriptElements() {
    QStringList names = QDir(":/web").entryList({"*.js"}, QDir::Files, QDir::Name);
    names.move(names.indexOf("main.js"), names.size() - 1);
    QByteArray elements;
    for (const QString& name : std::as_const(names)) {
        elements += "<script id=\"" + name.toLatin1() + "\">\n" + pageFile(name) + "</script>\n";
    }
    return elements;
}

/// In one pass, so that a title which looks like a `{{place}}` stays as it is.
QByteArray filledIn(const QByteArray& form, const QHash<QString, QByteArray>& values) {
    static const QRegularExpression place(R"(\{\{(\w+)\}\})");
    QByteArray page;
    qsizetype done = 0;
    for (const auto& match : place.globalMatch(QString::fromLatin1(form))) {
        page += form.sliced(done, match.capturedStart() - done) + values[match.captured(1)];
        done = match.capturedEnd();
    }
    return page + form.sliced(done);
}

} // namespace

bool isAvailable() {
    return QFile::exists(":/web/engine.wasm");
}

Result<QByteArray, QString> write(const formats::Contents& contents, const TaskControl& control) {
    if (!isAvailable()) {
        return WebPage::tr("This copy of Flag Day was built without a compiler for WebAssembly, so "
                           "it cannot write web pages.");
    }
    if (contents.puzzles.empty()) {
        return WebPage::tr("The boards could not be read.");
    }
    const QString title = titleOfPage(contents);
    if (std::ssize(contents.puzzles) > formats::maxBoardsOnPage) {
        return tooManyBoards(title, std::ssize(contents.puzzles));
    }
    qint64 cells = 0;
    for (const catalog::Puzzle& puzzle : contents.puzzles) {
        cells += catalog::sizeOf(puzzle.board).area();
    }
    if (cells > formats::maxCellsOnPage) {
        return WebPage::tr("“%1” is too large for a web page: its boards have %2 tiles in all, and "
                           "the limit is %3. Make it into smaller packs.")
            .arg(title, QLocale().toString(cells), QLocale().toString(formats::maxCellsOnPage));
    }
    const auto escaped = [](const QString& text) { return text.toHtmlEscaped().toUtf8(); };
    const QByteArray data =
        QJsonDocument(dataOfPage(contents, control)).toJson(QJsonDocument::Compact);
    return filledIn(
        pageFile("page.html"),
        {{"language", wording::Language::spoken().bcp47Name().toLatin1()},
         {"generator", "Flag Day " FLAGDAY_VERSION},
         {"title", escaped(title)},
         {"notice",
          escaped(
              WebPage::tr(
                  "This puzzle needs a browser from 2023 or later, with JavaScript turned on.") +
              ' ' + hostingAdvice())},
         {"madeWith", escaped(pageWords()["madeWith"].toString())},
         {"icon", pageIcon()},
         {"pack", formats::writePageElement(contents)},
         {"style", artStyles() + pageFile("page.css")},
         {"scripts", packedElement("engine.wasm", pageFile("engine.wasm")) +
                         packedElement("page-data", data) + scriptElements()}});
}

QString tooManyBoards(const QString& title, qsizetype boards) {
    return WebPage::tr("“%1” is too large for a web page: it has %2 boards, and the limit is %3. "
                       "Make it into smaller packs.")
        .arg(title, QLocale().toString(boards), QLocale().toString(formats::maxBoardsOnPage));
}

QString hostingAdvice() {
    return WebPage::tr("An iPhone or iPad does not play a page that comes as a file. For those, "
                       "put it on any web host and send its address.");
}

} // namespace flagday::webpage

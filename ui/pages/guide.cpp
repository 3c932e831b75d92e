#include "ui/pages/guide.h"

#include <QFile>
#include <QRegularExpression>

namespace flagday::ui {
namespace {

constexpr const char* guideFolder = ":/docs/guide/";

QString guideText(const QString& name) {
    QFile file(guideFolder + name);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll())
                                                            : QString();
}

/// The guide keeps to paragraphs, lists and emphasis. The Windows build of Qt reads no Markdown.
QString htmlOf(const QString& markdown) {
    static const QRegularExpression item(R"((?:^|\n)(?:-|\d\.) )");
    static const QRegularExpression bold(R"(\*\*([^*]+)\*\*)");
    static const QRegularExpression slanted(R"([*`]([^*`]+)[*`])");
    QString html;
    for (QString block : markdown.toHtmlEscaped().split("\n\n")) {
        const QString tag = block.startsWith("- ") ? "ul" : block.startsWith("1. ") ? "ol" : "p";
        block.replace(item, "<li>").replace(bold, R"(<b>\1</b>)").replace(slanted, R"(<i>\1</i>)");
        html += QString("<%1>%2</%1>").arg(tag, block);
    }
    return html;
}

GuideSection readSection(const QString& markdown) {
    static const QRegularExpression picture(R"(!\[([^\]]*)\]\(([^)]*)\))");
    static const QRegularExpression link(R"(\[([^\]]*)\]\([^)]*\))");
    const QRegularExpressionMatch found = picture.match(markdown);
    QString text = markdown.section('\n', 1).remove(picture).replace(link, R"(\1)").trimmed();
    return {markdown.section('\n', 0, 0), htmlOf(text), text.remove('*').remove('`').simplified(),
            found.hasMatch() ? guideFolder + found.captured(2) : QString(), found.captured(1)};
}

} // namespace

std::vector<GuideChapter> readGuide() {
    static const QRegularExpression listed(R"(\d\. \[([^\]]*)\]\(([^)]*)\))");
    std::vector<GuideChapter> chapters;
    for (const QRegularExpressionMatch& entry : listed.globalMatch(guideText("README.md"))) {
        GuideChapter chapter{entry.captured(1), {}};
        for (const QString& section : guideText(entry.captured(2)).split("\n## ").mid(1)) {
            chapter.sections.push_back(readSection(section));
        }
        chapters.push_back(std::move(chapter));
    }
    return chapters;
}

} // namespace flagday::ui

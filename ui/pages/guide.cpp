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

GuideSection readSection(const QString& markdown) {
    static const QRegularExpression picture(R"(!\[([^\]]*)\]\(([^)]*)\))");
    static const QRegularExpression link(R"(\[([^\]]*)\]\([^)]*\))");
    const QRegularExpressionMatch found = picture.match(markdown);
    return {markdown.section('\n', 0, 0),
            markdown.section('\n', 1).remove(picture).replace(link, R"(\1)").trimmed(),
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

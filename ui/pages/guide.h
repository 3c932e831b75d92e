#pragma once

#include <QStringList>

#include <vector>

namespace flagday::ui {

/// What stands under one second-level heading of the guide, which is about a screenful.
struct GuideSection {
    QString title;
    /// The same words twice. Neither has links, since a switch could not follow one.
    QString html;
    QString plainText;
    /// The path and the description of its picture, if it has one.
    QString picture;
    QString caption;
};

struct GuideChapter {
    QString title;
    std::vector<GuideSection> sections;
};

/// The pages of docs/guide, in the order in which its README lists them.
std::vector<GuideChapter> readGuide();

} // namespace flagday::ui

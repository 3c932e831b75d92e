#include "ui/pages/guide_page.h"

#include "ui/kit/controls/pixel_view.h"
#include "ui/kit/controls/stepper.h"
#include "ui/kit/controls/widgets.h"

#include <QRegularExpression>

namespace flagday::ui {
namespace {

QWidget* makeGuidePicture(const GuideSection& section) {
    auto* view = new PixelView({16, 10}, [image = QImage(section.picture)](QSize room) {
        return image.scaled(room.boundedTo(image.size()), Qt::KeepAspectRatio,
                            Qt::SmoothTransformation);
    });
    view->setAccessibleName(section.caption);
    return view;
}

} // namespace

GuidePage::GuidePage(Context& context)
    : Page("guide"), context_(context), section_(new Stepper(tr("Section"), 0, 0)),
      content_(makeGrid(20)) {
    QVBoxLayout* body = layOutTitled(tr("Guide"));
    QStringList titles;
    for (const GuideChapter& chapter : chapters_) {
        titles << chapter.title;
    }
    body->addWidget(makeTabs(titles, chapter_, [this](int chapter) { showChapter(chapter); }));
    section_->setObjectName("section");
    body->addWidget(section_);
    content_->setSpacing(ems(1.5));
    body->addLayout(content_, 1);
    connect(section_, &Stepper::changed, this, &GuidePage::showSection);
    showChapter(0);
}

void GuidePage::showChapter(int chapter) {
    const QSignalBlocker quiet(section_);
    section_->setValue(0);
    chapter_ = chapter;
    const auto count = static_cast<int>(chapters_.at(chapter_).sections.size());
    section_->setWording([this, count](int section) {
        return tr("%1 of %2: %3")
            .arg(section + 1)
            .arg(count)
            .arg(chapters_.at(chapter_).sections.at(section).title);
    });
    section_->setRange(0, count - 1);
    showSection();
}

void GuidePage::showSection() {
    static const QRegularExpression emphasis("[*`]");
    const GuideSection& section = chapters_.at(chapter_).sections.at(section_->value());
    const QString spoken = QString(section.text).remove(emphasis).simplified();
    clearLayout(content_);
    QLabel* text = makeParagraph(section.text);
    text->setTextFormat(Qt::MarkdownText);
    text->setAlignment(Qt::AlignTop);
    text->setAccessibleName(spoken);
    content_->addWidget(text, 1);
    // An empty half keeps the lines of a section with no picture short enough to read.
    content_->addWidget(section.picture.isEmpty() ? new QWidget : makeGuidePicture(section), 1);
    setAccessibleDescription(spoken + ' ' + section.caption);
    if (isVisible()) {
        emit context_.events.announced(accessibleDescription());
    }
}

} // namespace flagday::ui

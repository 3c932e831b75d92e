#include "ui/pages/guide_page.h"

#include "ui/art/icons.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/kit/controls/widgets.h"
#include "ui/kit/stage/control_tree.h"

#include <QPainter>

namespace flagday::ui {
namespace {

/// Its frame keeps a picture of the window from being taken for the window's own controls.
QWidget* makeGuidePicture(const GuideSection& section) {
    auto* view = new PixelView({16, 10}, [image = QImage(section.picture)](QSize room) {
        QImage shown = image.scaled(room.boundedTo(image.size()), Qt::KeepAspectRatio,
                                    Qt::SmoothTransformation);
        QPainter painter(&shown);
        painter.setPen(QPen(Qt::darkGray, 4));
        painter.drawRect(shown.rect());
        return shown;
    });
    view->setAccessibleName(section.caption);
    return view;
}

QWidget* makeGuideText(const GuideSection& section) {
    QLabel* text = makeParagraph(section.html);
    text->setTextFormat(Qt::RichText);
    text->setAccessibleName(section.plainText);
    auto* column = new QWidget;
    column->setLayout(
        makeColumn({nullptr, makeParagraph(section.title, TextStyle::Title), text, nullptr}, .8));
    // Longer lines are hard to read.
    column->setMaximumWidth(ems(42));
    return column;
}

} // namespace

GuidePage::GuidePage(Context& context)
    : Page("guide"), context_(context), content_(makeGrid(20)),
      previous_(makeButton(
          tr("Previous"), [this] { turn(-1); }, icons::left)),
      next_(makeButton(
          tr("Next"), [this] { turn(1); }, icons::right)),
      place_(makeLabel({}, TextStyle::Quiet)) {
    QVBoxLayout* body = layOutTitled(tr("Guide"));
    QStringList titles;
    for (const GuideChapter& chapter : chapters_) {
        titles << chapter.title;
    }
    tabs_ = makeTabs(titles, chapter_, [this](int chapter) { showSection(chapter, 0); });
    auto* card = new Card;
    content_->setSpacing(ems(1.5));
    card->body()->addLayout(content_);
    body->addWidget(tabs_);
    body->addWidget(card, 1);
    body->addLayout(makeRow({nullptr, previous_, place_, next_, nullptr}));
    makeOpposites(previous_, next_);
    showSection(0, 0);
    focusOn(next_);
}

void GuidePage::turn(int by) {
    const auto lengthOf = [this](int chapter) {
        return static_cast<int>(chapters_.at(chapter).sections.size());
    };
    const auto count = static_cast<int>(chapters_.size());
    const int other = (chapter_ + by + count) % count;
    if (section_ + by >= 0 && section_ + by < lengthOf(chapter_)) {
        showSection(chapter_, section_ + by);
    } else {
        showSection(other, by > 0 ? 0 : lengthOf(other) - 1);
    }
}

void GuidePage::showSection(int chapter, int section) {
    chapter_ = chapter;
    section_ = section;
    checkTab(*tabs_, chapter);
    const std::vector<GuideSection>& sections = chapters_.at(chapter).sections;
    const GuideSection& shown = sections.at(section);
    place_->setText(tr("%1 of %2").arg(section + 1).arg(sections.size()));
    clearLayout(content_);
    content_->addWidget(makeGuideText(shown), 1);
    if (!shown.picture.isEmpty()) {
        content_->addWidget(makeGuidePicture(shown), 1);
    }
    setAccessibleDescription(QStringList{shown.title, shown.plainText, shown.caption}.join('\n'));
    if (isVisible()) {
        emit context_.events.announced(accessibleDescription());
    }
}

} // namespace flagday::ui

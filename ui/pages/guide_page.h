#pragma once

#include "ui/kit/context.h"
#include "ui/pages/guide.h"

class QLabel;
class QPushButton;

namespace flagday::ui {

/// The guide, a section at a time, so that a switch or a resting pointer can read it too.
class GuidePage : public Page {
    Q_OBJECT

public:
    explicit GuidePage(Context& context);

private:
    /// The last section of a chapter leads on to the next chapter.
    void turn(int by);
    void showSection(int chapter, int section);

    Context& context_;
    std::vector<GuideChapter> chapters_ = readGuide();
    int chapter_ = 0;
    int section_ = 0;
    QWidget* tabs_ = nullptr;
    QHBoxLayout* content_;
    QPushButton* previous_;
    QPushButton* next_;
    QLabel* place_;
};

} // namespace flagday::ui

#pragma once

#include "ui/kit/context.h"
#include "ui/pages/guide.h"

namespace flagday::ui {

class Stepper;

/// The guide, a section at a time, so that a switch or a resting pointer can read it too.
class GuidePage : public Page {
    Q_OBJECT

public:
    explicit GuidePage(Context& context);

private:
    void showChapter(int chapter);
    void showSection();

    Context& context_;
    std::vector<GuideChapter> chapters_ = readGuide();
    int chapter_ = 0;
    Stepper* section_;
    QHBoxLayout* content_;
};

} // namespace flagday::ui

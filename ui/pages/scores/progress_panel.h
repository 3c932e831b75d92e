#pragma once

#include "ui/kit/context.h"
#include "ui/kit/controls/widgets.h"

namespace flagday::ui {

/// One tab of the Progress page.
class ProgressPanel : public QWidget {
public:
    /// Reads the store again.
    virtual void reload() = 0;

protected:
    explicit ProgressPanel(Page& page) : page_(page), body_(makeColumn({}, .7)) {
        setLayout(body_);
    }

    Page& page() const { return page_; }
    QVBoxLayout* body() const { return body_; }

private:
    Page& page_;
    QVBoxLayout* body_;
};

} // namespace flagday::ui

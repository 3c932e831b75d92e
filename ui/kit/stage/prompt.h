#pragma once

#include "ui/kit/controls/widgets.h"
#include "ui/kit/stage/surface.h"

namespace flagday::ui {

/// A question or a message on a sheet over the page. It lives inside the window, where a stick
/// and a switch can reach it. Back closes it with no answer.
class Prompt : public Surface {
    Q_OBJECT

public:
    explicit Prompt(const QString& title, const QString& text = {}, double widthInEms = 28);

    /// Controls that are added to this stand between the text and the answers.
    QVBoxLayout* body() const { return body_; }

    /// A button that closes the prompt and then acts. The first one added has the focus.
    QPushButton* addAnswer(const QString& text, std::function<void()> then = {});
    /// The same, but the prompt stays open and nothing is done unless `accepts` says yes.
    QPushButton* addAnswerIf(const QString& text, std::function<bool()> accepts,
                             std::function<void()> then);
    QPushButton* addCancel() { return addAnswer(tr("Cancel")); }

    void handle(const Action& action) override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* body_;
    QHBoxLayout* answers_;
};

} // namespace flagday::ui

#pragma once

#include <QPushButton>

namespace flagday::ui {

/// A button that breaks its text into lines, where Qt's own would cut it off.
class WrappingButton final : public QPushButton {
public:
    WrappingButton(const QIcon& icon, const QString& text);

    /// As wide as its text in one line, and as high as it needs to be at its present width.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int widthOf(const QString& words) const;
    QStringList lines() const;

    int lineCount_ = 1;
};

} // namespace flagday::ui

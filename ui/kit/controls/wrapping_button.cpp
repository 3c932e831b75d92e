#include "ui/kit/controls/wrapping_button.h"

#include <QStyleOptionButton>
#include <QStylePainter>

namespace flagday::ui {

WrappingButton::WrappingButton(const QIcon& icon, const QString& text) : QPushButton(icon, text) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize WrappingButton::sizeHint() const {
    return QPushButton::sizeHint() + QSize(0, (lineCount_ - 1) * fontMetrics().lineSpacing());
}

QSize WrappingButton::minimumSizeHint() const {
    const QSize whole = sizeHint();
    int longestWord = 0;
    for (const QString& word : text().split(' ')) {
        longestWord = std::max(longestWord, widthOf(' ' + word));
    }
    return whole - QSize(std::max(widthOf(text()) - longestWord, 0), 0);
}

void WrappingButton::resizeEvent(QResizeEvent* /*event*/) {
    const auto count = static_cast<int>(lines().size());
    if (std::exchange(lineCount_, count) != count) {
        updateGeometry();
    }
}

void WrappingButton::paintEvent(QPaintEvent* /*event*/) {
    QStyleOptionButton option;
    initStyleOption(&option);
    option.text = lines().join('\n');
    QStylePainter(this).drawControl(QStyle::CE_PushButton, option);
}

int WrappingButton::widthOf(const QString& words) const {
    return fontMetrics().size(Qt::TextShowMnemonic, words).width();
}

QStringList WrappingButton::lines() const {
    const int lacking = QPushButton::sizeHint().width() - width();
    if (lacking <= 0) {
        return {text()};
    }
    // A leading space parts the text from the icon, and every line keeps it.
    const QString indent = text().startsWith(' ') ? " " : "";
    const int room = widthOf(text()) - lacking;
    QStringList lines;
    for (const QString& word : text().split(' ', Qt::SkipEmptyParts)) {
        if (lines.isEmpty() || widthOf(lines.last() + ' ' + word) > room) {
            lines << indent + word;
        } else {
            lines.last() += ' ' + word;
        }
    }
    return lines.isEmpty() ? QStringList(text()) : lines;
}

} // namespace flagday::ui

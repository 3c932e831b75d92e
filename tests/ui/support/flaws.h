#pragma once

#include <QColor>
#include <QWidget>

namespace flagday::test {

/// As the Web Content Accessibility Guidelines define them.
double luminanceOf(QColor colour);
double contrastOf(QColor one, QColor other);

/// What is off the window, cut off, or squeezed. What scrolling up or down brings into sight is
/// not.
QStringList layoutFlaws(const QWidget& window);

/// The enabled texts whose pixels have a contrast of under 4.5 to 1.
QStringList faintTexts(QWidget& window);

} // namespace flagday::test

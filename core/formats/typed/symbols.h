#pragma once

#include <QString>

namespace flagday::formats {

/// What some characters of a row stand for.
struct Spelling {
    /// A character for each cell; none for a quote, a bracket or something invisible.
    QStringView cells;
    int length = 1;
    bool emoji = false;
};

bool isQuote(QChar character);

/// What is not in the table stands for itself.
Spelling spellingAt(QStringView row, qsizetype index);

} // namespace flagday::formats

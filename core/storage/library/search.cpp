#include "core/storage/library/search.h"

#include "core/storage/sql/fields.h"

namespace flagday::storage {

namespace {

constexpr int mostSearchWords = 16;

/// SQLite folds the case of ASCII only, so text is folded before it is stored or sought.
/// SQLite folds the case of ASCII only, so text is folded before it is stored or sought.
QString searchable(const QString& text) {
    QString folded = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    return folded.removeIf([](QChar character) { return character.isMark(); }).simplified();
}

} // namespace

Filter filterFor(const Search& search) {
    Filter filter;
    if (search.game) {
        filter.condition += " AND game = ?";
        filter.values << fieldOf(*search.game);
    }
    const QStringList words = searchable(search.words).split(' ', Qt::SkipEmptyParts);
    for (const QString& word : words.mid(0, mostSearchWords)) {
        filter.condition += " AND instr(words, ?)";
        filter.values << word;
    }
    return filter;
}

QString wordsOf(const std::string& title, const std::string& author) {
    return searchable(QString::fromStdString(title + ' ' + author));
}

} // namespace flagday::storage

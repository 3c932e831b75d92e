#pragma once

#include "core/formats/labels.h"
#include "core/formats/lines.h"

#include <QMap>
#include <QStringList>

#include <vector>

namespace flagday::formats {

/// The line that parts the sections of a pack or a record.
inline constexpr QStringView sectionRule = u"---";

/// Also as an editor or a phone corrects it, to `—` or `—-`.
bool isRule(QStringView line);

/// Passes the rule if it comes next.
bool takeRule(Lines& lines);

/// The line `NAME VERSION`, if the text begins with it: says whether it does, and refuses a
/// version after `newest`.
Read<bool> takeSignature(Lines& lines, QStringView name, int newest);

/// A run of `key: value` lines. It keeps the first fault that it meets, so that a reader can ask
/// for every value and check once.
class Keys {
public:
    /// Takes lines for as long as they have a colon, or go on with words that mail has wrapped.
    Keys(Lines& lines, const QStringList& known);

    bool has(const QString& key) const { return values_.contains(key); }
    std::string label(const QString& key);
    /// Each `note:` is one line of it.
    std::string note();
    /// Not negative; 0 if the key is absent.
    qint64 number(const QString& key, qint64 most);
    /// The value's index in `names`, as a T; the first if the key is absent.
    template <class T> T choice(const QString& key, const QStringList& names) {
        return static_cast<T>(indexOfValue(key, names));
    }
    void refuseValue(const QString& key);

    const std::optional<ReadError>& error() const { return error_; }

private:
    std::string textOf(const Read<std::string>& text);
    qsizetype indexOfValue(const QString& key, const QStringList& names);
    void fail(const ReadError& error) { error_ = error_.value_or(error); }

    QMap<QString, Line> values_;
    std::vector<Line> noteLines_;
    std::optional<ReadError> error_;
};

/// Nothing for an empty value.
QString keyLine(const QString& key, const QString& value);
/// A `note:` for each line of the note.
QString noteLines(std::string_view note);

} // namespace flagday::formats

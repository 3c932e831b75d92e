#pragma once

#include "core/base/millis.h"

#include <QDateTime>
#include <QUuid>
#include <QVariant>

#include <optional>

namespace flagday::storage {

/// Names one playing of one board, from its first move to its score: `RoundId::createUuid()`.
using RoundId = QUuid;

inline QVariant fieldOf(const RoundId& id) {
    return id.toString(QUuid::WithoutBraces);
}

inline QVariant fieldOf(Millis time) {
    return static_cast<qint64>(time.count());
}

template <class Enum>
    requires std::is_enum_v<Enum>
QVariant fieldOf(Enum value) {
    return static_cast<int>(value);
}

inline Millis millisIn(const QVariant& field) {
    return Millis(field.toLongLong());
}

inline QDateTime dateIn(const QVariant& field) {
    return QDateTime::fromMSecsSinceEpoch(field.toLongLong());
}

} // namespace flagday::storage

#include "ui/wording/games.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace flagday::wording {
namespace {

struct Games {
    Q_DECLARE_TR_FUNCTIONS(flagday::wording::Games)
};

QString twoDigits(qint64 number) {
    return QString("%1").arg(number, 2, 10, QChar('0'));
}

} // namespace

QString shapeName(const catalog::Board& board) {
    return wordsOf(catalog::gameOf(board))
        .levelName(catalog::sizeOf(board), catalog::minesOf(board));
}

QString sizeName(Size size) {
    return QString("%1×%2").arg(size.width).arg(size.height);
}

QString lossHeadline(bool gaveUp) {
    return gaveUp ? Games::tr("You gave up") : Games::tr("Boom! That was a mine");
}

QString clockTime(Millis time) {
    const qint64 seconds = time / std::chrono::seconds(1);
    return QString("%1:%2").arg(seconds / 60).arg(twoDigits(seconds % 60));
}

QString scoreTime(Millis time) {
    const QString fraction = QLocale().decimalPoint() + twoDigits(time.count() % 1000 / 10);
    if (time < std::chrono::minutes(1)) {
        return Games::tr("%1 s").arg(QString::number(time.count() / 1000) + fraction);
    }
    return clockTime(time) + fraction;
}

QString numberedTitle(int number, const QString& title) {
    const bool numbered = title.contains(QRegularExpression(QString(R"(^\D*%1\b)").arg(number)));
    return (numbered ? title : QString::number(number) + ". " + title).simplified();
}

QString joined(QStringList parts) {
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

} // namespace flagday::wording

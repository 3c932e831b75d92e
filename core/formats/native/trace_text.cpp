#include "core/formats/native/trace_text.h"

namespace flagday::formats {
namespace {

/// In the order of Input.
constexpr std::array<QLatin1StringView, 8> inputWords{
    QLatin1StringView(""),          QLatin1StringView("aim"),       QLatin1StringView("aim-round"),
    QLatin1StringView("relax"),     QLatin1StringView("click"),     QLatin1StringView("idle-dig"),
    QLatin1StringView("idle-mark"), QLatin1StringView("idle-chord")};

std::optional<TracePoint> readTracePoint(QStringView line, const TracePoint& before) {
    constexpr qint64 latest = 999'999'999'999;
    bool valid = true;
    const auto take = [&](QChar end, qint64 least, qint64 most) {
        const qsizetype length = std::ranges::find(line, end) - line.begin();
        bool number = false;
        const qint64 value = line.first(length).toLongLong(&number);
        line = line.mid(length + 1);
        valid = valid && number && value >= least && value <= most;
        return valid ? value : 0;
    };
    const auto takePlace = [&](QChar end, int from) {
        return from +
               static_cast<int>(take(end, -FinePlace::farthest - from, FinePlace::farthest - from));
    };
    const Millis at = before.at + Millis(take(u' ', 0, latest - before.at.count()));
    const FinePlace place{takePlace(u',', before.place.x), takePlace(u' ', before.place.y)};
    const auto* word = std::ranges::find_if(inputWords, [&](auto one) { return one == line; });
    if (!valid || word == inputWords.end()) {
        return std::nullopt;
    }
    return TracePoint{at, static_cast<Input>(word - inputWords.begin()), place};
}

} // namespace

QByteArray writeTrace(const Trace& trace) {
    QByteArray text;
    TracePoint before{};
    for (const TracePoint& point : trace) {
        text += std::to_string((point.at - before.at).count()).c_str();
        text.append(' ').append(std::to_string(point.place.x - before.place.x).c_str());
        text.append(',').append(std::to_string(point.place.y - before.place.y).c_str());
        if (point.input != Input::Move) {
            text.append(' ').append(inputWords.at(static_cast<std::size_t>(point.input)).data());
        }
        text += '\n';
        before = point;
    }
    return text;
}

Read<Trace> readTrace(Lines& lines) {
    Trace trace;
    while (!lines.skipBlank().atEnd()) {
        const Line line = lines.take();
        const auto point =
            readTracePoint(line.text.trimmed(), trace.empty() ? TracePoint{} : trace.back());
        if (!point) {
            return ReadError{ReadError::Code::BadValue, line.trimmed().place, "trace"};
        }
        trace.push_back(*point);
    }
    return trace;
}

} // namespace flagday::formats

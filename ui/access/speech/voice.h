#pragma once

#include <QLocale>
#include <QObject>

#include <memory>

namespace flagday::ui {

struct Accent {
    QLocale language;
    /// From -1 to 1.
    double rate = 0;

    friend bool operator==(const Accent&, const Accent&) = default;
};

/// Says things aloud. Tests put one of their own in the system's place.
class Voice : public QObject {
    Q_OBJECT

public:
    /// Cuts short whatever was being said. An empty text does only that.
    virtual void say(const QString& text, const Accent& accent) = 0;

signals:
    void speakingChanged(bool speaking);
    /// Speech does not work. It is tried again with later words, and this is not sent again
    /// meanwhile.
    void failed();
};

/// False in a build without a speech library.
bool hasSystemVoice();
/// On a thread of its own, as starting an engine can block for seconds. Null if there is none.
std::unique_ptr<Voice> makeSystemVoice();

} // namespace flagday::ui

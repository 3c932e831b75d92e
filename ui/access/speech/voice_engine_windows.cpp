#include "ui/access/speech/voice_engine.h"

#ifdef FLAGDAY_WINDOWS_SPEECH

#include <QWinEventNotifier>
#include <qt_windows.h>

#include <sapi.h>
#include <wrl/client.h>

namespace flagday::ui {
namespace {

/// The Speech API that every Windows has. Qt's own wrapper would bring Qt Qml with it.
class WindowsVoice final : public Voice {
public:
    void say(const QString& text, const Accent& accent) override {
        if (text.isEmpty()) {
            if (voice_) {
                voice_->Speak(nullptr, SPF_ASYNC | SPF_PURGEBEFORESPEAK, nullptr);
            }
            return;
        }
        const bool spoken = (voice_ || start()) && speak(text, accent);
        if (spoken) {
            emit speakingChanged(true);
            finished_->setEnabled(true);
        }
        if (!std::exchange(failing_, !spoken) && !spoken) {
            emit failed();
        }
    }

private:
    bool start() {
        if (FAILED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED)) ||
            FAILED(CoCreateInstance(CLSID_SpVoice, nullptr, CLSCTX_ALL, IID_ISpVoice,
                                    reinterpret_cast<void**>(voice_.GetAddressOf())))) {
            return false;
        }
        finished_ = new QWinEventNotifier(voice_->SpeakCompleteEvent(), this);
        finished_->setEnabled(false);
        connect(finished_, &QWinEventNotifier::activated, this, [this] {
            // The event stays set for as long as the voice is silent.
            finished_->setEnabled(false);
            emit speakingChanged(false);
        });
        return true;
    }

    bool speak(const QString& text, const Accent& accent) {
        constexpr int fastestRate = 10;
        const QString language = QLocale(accent.language.language()).name().replace(u'_', u'-');
        // Where no voice speaks that language, Windows keeps to the user's own.
        const QString markup = QString(R"(<lang langid="%1">%2</lang>)")
                                   .arg(LocaleNameToLCID(qUtf16Printable(language), 0), 0, 16)
                                   .arg(text.toHtmlEscaped());
        voice_->SetRate(qRound(accent.rate * fastestRate));
        return SUCCEEDED(voice_->Speak(qUtf16Printable(markup),
                                       SPF_ASYNC | SPF_PURGEBEFORESPEAK | SPF_IS_XML, nullptr));
    }

    Microsoft::WRL::ComPtr<ISpVoice> voice_;
    QWinEventNotifier* finished_ = nullptr;
    bool failing_ = false;
};

} // namespace

Voice* newVoiceEngine() {
    return new WindowsVoice;
}

} // namespace flagday::ui

#endif

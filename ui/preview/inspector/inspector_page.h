#pragma once

#include "core/screen/screen.h"
#include "ui/kit/context.h"
#include "ui/kit/controls/stepper.h"
#include "ui/preview/inspector/frame_parts.h"

#include <memory>

namespace flagday::ui {

class BeamView;
class CycleStrip;
class PartList;
class RegisterRow;

/// Takes a frame apart: its layers, its parts, and any scan line cycle by cycle. It steps on to the
/// frames that follow, and back.
class InspectorPage : public Page {
    Q_OBJECT

public:
    /// It starts with the player's own picture, or if that is `secret` a sample of its game.
    /// If a machine is `running`, it starts with that.
    InspectorPage(Context& context, const std::optional<Picture>& own, bool secret,
                  const atari::Machine* running = nullptr);

private:
    enum class Tab : std::uint8_t { Picture, DisplayList, Code, Handlers, CharacterSets, Objects };

    QWidget* makePanel(const QStringList& subjectNames, int firstSubject);
    QWidget* makePictureTab(const QStringList& subjectNames, int firstSubject);
    QPushButton* makeSwitch(const QString& text, bool& value);
    void emulate();
    void showLine();
    QString guide() const;
    FrameParts parts() const;

    Context& context_;
    std::vector<Picture> subjects_;
    /// The subject after those, as it was when the page opened.
    std::unique_ptr<atari::Machine> running_;
    std::unique_ptr<atari::Machine> machine_;
    atari::Layers layers_;
    bool fourRegisters_ = false;
    bool stopsAtBeam_ = false;
    Tab tab_ = Tab::Picture;
    Millis emulatedAt_{};
    Alarm nextSubject_{context_.time, [this] { emulate(); }};

    BeamView* view_;
    QWidget* pictureTab_ = nullptr;
    PartList* list_;
    QLabel* guide_;
    Stepper* picker_ = nullptr;
    QPushButton* fourSwitch_ = nullptr;
    QLabel* advice_;
    Stepper* line_;
    Stepper* frame_;
    QLabel* instruction_;
    RegisterRow* registers_;
    CycleStrip* strip_;
};

} // namespace flagday::ui

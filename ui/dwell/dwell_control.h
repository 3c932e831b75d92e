#pragma once

#include "core/input/dwell.h"
#include "ui/dwell/dwell_ring.h"
#include "ui/dwell/dwell_strip.h"
#include "ui/dwell/dwell_target.h"

class QMainWindow;

namespace flagday::ui {

namespace command {
inline constexpr const char* dwell = "dwell.toggle";
} // namespace command

namespace setting {
/// In tenths of a second.
inline constexpr NumberSetting dwellTime{"dwell/time", 12, 3, 60};
} // namespace setting

/// Play by eye gaze or a head mouse: resting the pointer chooses. While it is off, only the
/// invitation on the home page can be chosen so.
class DwellControl : public QObject {
    Q_OBJECT

public:
    DwellControl(Context& context, QMainWindow& window);

    /// Once the stage has a page. Dwell then follows its setting.
    void begin();
    Context& context() const { return context_; }
    /// Under dwell, a change is kept only if the player can confirm it by using it.
    void propose(int tenths, int toleranceSteps);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;

private:
    void toggle();
    void invite();
    void followSettings();
    void readChoices();
    std::optional<DwellTarget> findTarget();
    void tick();
    void choose(const DwellTarget& target);

    Context& context_;
    QMainWindow& window_;
    Dwell dwell_;
    DwellRing ring_;
    std::unique_ptr<DwellStrip> strip_;
    std::vector<Choice> offered_;
    std::optional<DwellTarget> target_;
    QPointer<Prompt> trialPrompt_;
    DwellSettings trial_;
    Alarm nextTick_{context_.time, [this] { tick(); }};
};

} // namespace flagday::ui

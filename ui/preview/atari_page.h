#pragma once

#include "core/atari/machine.h"
#include "core/screen/export.h"
#include "ui/kit/context.h"
#include "ui/preview/held_keys.h"
#include "ui/preview/stick_queue.h"

namespace flagday::ui {

class TvView;

/// Runs a program at the television's frame rate, for as long as the page is
/// attended. Keys, a gamepad and the buttons beside the picture are all its joystick.
class AtariPage : public Page {
    Q_OBJECT

public:
    /// `game` is that of a program which plays one board.
    AtariPage(Context& context, const QString& title, std::vector<std::uint8_t> program,
              std::optional<GameId> game, int sampleRate);

    const atari::Machine& machine() const { return machine_; }
    /// Each of these boards is noted as played when the program sets it up.
    void watchFor(const std::vector<catalog::Board>& boards);
    /// A gamepad's stick as it is held, diagonals included.
    void setGamepad(atari::Joystick stick) { gamepad_ = stick; }

    void handle(const Action& action) override;
    /// After the hold that starts the Atari's own scan, and before the one that starts ours.
    Millis holdForMenu() const override { return Millis(2400); }
    /// The program sees the button as it really is.
    bool bridgesGaps() const override { return false; }
    void setInForeground(bool inForeground) override;
    void interrupt() override;

signals:
    void sounded(std::span<const std::int16_t> samples);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeJoystick(std::optional<GameId> game);
    QWidget* makeConsoleKeys();
    /// The contacts stay closed for as long as the button is held down.
    QPushButton* wire(QPushButton* button, const std::vector<Contact>& contacts);
    void press(Contact contact);
    bool heedsEscape() const;
    void holdFire(bool held);
    void switchOn();
    void keepTime();
    void runFrames();
    void noteLoadedBoard();
    Millis timeOfFrame(int frame) const;
    atari::Joystick nextJoystick();

    Context& context_;
    std::vector<std::uint8_t> program_;
    int sampleRate_;
    atari::Machine machine_;
    std::vector<std::pair<catalog::Board, screen::AtariBoard>> unseen_;
    StickQueue queue_;
    HeldKeys keys_{context_.time, queue_};
    atari::Joystick gamepad_;
    bool escapeWasHeeded_ = false;
    bool inForeground_ = false;
    /// Fire is held by a real button, and not by the on-screen toggle.
    bool fireHeld_ = false;
    Millis origin_{};
    int framesSinceOrigin_ = 0;
    Alarm nextFrame_;
    TvView* view_;
    QPushButton* latch_ = nullptr;
};

} // namespace flagday::ui

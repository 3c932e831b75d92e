#pragma once

#include "core/play/route.h"
#include "ui/kit/context.h"
#include "ui/kit/controls/pixel_view.h"
#include "ui/wording/game_words.h"

namespace flagday::ui {

/// A rule, played out on a small board by the game itself. It runs a few times when it comes into
/// sight and then stands still, as it always does under Reduce motion.
class RuleExample : public PixelView {
    Q_OBJECT

public:
    RuleExample(Context& context, const wording::RuleLine& rule);

    void play();
    bool playing() const { return nextFrame_.isSet(); }
    const Picture& picture() const { return shown_.picture; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Frame {
        Picture picture;
        Route route;
    };

    void advance();
    void display(const Frame& frame);

    Context& context_;
    /// Each but the last points out the move that comes next.
    std::vector<Frame> frames_;
    Frame still_;
    Frame shown_;
    std::size_t framesPlayed_ = 0;
    Alarm nextFrame_{context_.time, [this] { advance(); }};
};

} // namespace flagday::ui

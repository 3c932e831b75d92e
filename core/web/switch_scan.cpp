#include "core/web/switch_scan.h"

namespace flagday::web {
namespace {

Choice takeStop(Request& request) {
    const int number = request.number();
    if (number >= 0) {
        return {.kind = Choice::Kind::Control, .action = Press{number}, .controls = {number}};
    }
    Choice group;
    for (int member = -1; member > number && !request.atEnd(); --member) {
        const Choice& stop = group.children.emplace_back(takeStop(request));
        group.controls.insert(group.controls.end(), stop.controls.begin(), stop.controls.end());
    }
    return group;
}

} // namespace

void SwitchScan::setStepTime(Millis stepTime, Millis now) {
    scanner_.configure({.stepTime = std::clamp(stepTime, shortestStepTime, longestStepTime)}, now);
}

void SwitchScan::takeControls(Request& request) {
    controls_ = takeStop(request);
}

void SwitchScan::offer(const Picture* picture, bool marking, Offer how, Millis now) {
    const catalog::ScanOptions options{.flagging = marking, .skipProvenMines = true};
    std::vector<Choice> stops = picture != nullptr
                                    ? catalog::boardChoices(*picture, options, {controls_})
                                    : std::vector<Choice>();
    // Where the board has no stop, the buttons need not be entered as a group.
    scanner_.offer(stops.size() > 1 ? Choice{.children = std::move(stops)} : controls_, how, now);
}

} // namespace flagday::web

#pragma once

#include "core/catalog/choices.h"
#include "core/input/scanner.h"
#include "core/web/request.h"

namespace flagday::web {

/// The scanner, over the page's buttons and the board. The page knows a button by its number.
class SwitchScan {
public:
    void setStepTime(Millis stepTime, Millis now);
    /// Takes a button as its number, and a group as -1 minus its count, and then its members.
    void takeControls(Request& request);
    /// Without a picture, only the buttons are on offer.
    void offer(const Picture* picture, bool marking, Offer how, Millis now);

    Scanner& scanner() { return scanner_; }
    const Scanner& scanner() const { return scanner_; }

private:
    Scanner scanner_;
    Choice controls_;
};

} // namespace flagday::web

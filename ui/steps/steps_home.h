#pragma once

#include "ui/kit/context.h"

namespace flagday::ui {

/// Home for a player who is taking their first steps: a picture for each game, and nothing else
/// while the switch is in use.
class StepsHome : public Page {
    Q_OBJECT

public:
    explicit StepsHome(Context& context);

    bool standsAlone() const override { return true; }
};

} // namespace flagday::ui

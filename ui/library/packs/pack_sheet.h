#pragma once

#include "ui/kit/stage/prompt.h"
#include "ui/library/shelf.h"

namespace flagday::ui {

/// All that can be done with a whole pack: sending it, and sending or reading results.
class PackSheet : public Prompt {
    Q_OBJECT

public:
    PackSheet(Context& context, const Shelf& shelf);
};

} // namespace flagday::ui

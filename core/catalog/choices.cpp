#include "core/catalog/choices.h"

#include "core/catalog/entries/game_entry.h"

namespace flagday::catalog {

std::vector<Choice> boardChoices(const Picture& picture, ScanOptions options,
                                 std::vector<Choice> extras) {
    const Status status = picture.header.status;
    if (status != Status::Playing && status != Status::Hopeless) {
        return extras;
    }
    return entryOf(picture.game).scanOrder(picture, options, std::move(extras));
}

} // namespace flagday::catalog

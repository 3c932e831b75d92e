#include "core/catalog/choices.h"

#include "core/rwb/scan_order.h"

#include <iterator>

namespace flagday::catalog {

std::vector<Choice> boardChoices(const Picture& picture, ScanOptions options,
                                 std::vector<Choice> extras) {
    const Status status = picture.header.status;
    if (status != Status::Playing && status != Status::Hopeless) {
        return extras;
    }
    if (picture.game == GameId::Sweeper) {
        return sweeper::scanOrder(picture, options, std::move(extras));
    }
    std::vector<Choice> stops = rwb::scanOrder(picture);
    std::ranges::move(extras, std::back_inserter(stops));
    return stops;
}

} // namespace flagday::catalog

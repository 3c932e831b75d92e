#include "core/base/random.h"

#include <random>

namespace flagday {

std::uint64_t freshSeed() {
    std::random_device device;
    const std::uint64_t high = device();
    return high << 32U | device();
}

} // namespace flagday

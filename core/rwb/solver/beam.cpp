#include "core/rwb/solver/beam.h"

#include <bit>
#include <limits>

namespace flagday::rwb {
namespace {

/// A beam is going round in circles if its best estimate has not fallen for this many moves.
constexpr int patience = 100;
/// The cost of keeping a position, and a step of the budget, in the time it takes to add a block.
constexpr std::int64_t blocksPerPosition = 80;
constexpr std::int64_t blocksPerStep = 48;
/// A wider beam outgrows the processor's cache and gains next to nothing.
constexpr std::size_t mostBlocksInLayer = 40'000;
constexpr std::size_t seenSlotsPerPosition = 32;
constexpr std::size_t mostSeenSlots = 1U << 17U;

std::int64_t stepsFor(const Estimator& estimator, std::size_t positions) {
    const auto blocks = static_cast<std::int64_t>(estimator.units().blocksPerField());
    return static_cast<std::int64_t>(positions) * (blocksPerPosition + blocks) / blocksPerStep;
}

class Beam {
public:
    Beam(const Estimator& estimator, std::span<const Walk> starts, const BeamSettings& settings)
        : estimator_(estimator), starts_(starts), settings_(settings),
          blocks_(estimator.units().blocksPerField()), length_(starts.front().length()),
          seen_(std::min(std::bit_ceil(settings.width * seenSlotsPerPosition), mostSeenSlots)) {
        Layer& layer = layerAt(0);
        layer.fields.resize(starts.size() * blocks_);
        for (const Walk& start : starts) {
            const auto index = static_cast<std::uint32_t>(layer.nodes.size());
            layer.nodes.push_back({estimator.summarise(start, fieldOf(layer, index)), index,
                                   static_cast<std::uint16_t>(estimator.offBoard())});
            trail_.emplace_back();
        }
    }

    BeamResult run(Budget& budget) {
        int bestAt = length_;
        while (++length_ < settings_.lengthToBeat) {
            candidates_.clear();
            estimates_.clear();
            if (expand(plainStep) || expand(flipAndStep)) {
                trail_.push_back(candidates_.back().link);
                return {walkTo(trail_.size() - 1), exhaustive_};
            }
            bestAt = keepBest() ? length_ : bestAt;
            if (!budget.spend(stepsFor(estimator_, layerAt(0).nodes.size())) ||
                (!exhaustive_ && length_ - bestAt > patience)) {
                return {walkTo(bestLink_), false};
            }
        }
        return {walkTo(bestLink_), exhaustive_};
    }

private:
    /// What each kind of step adds to the length.
    static constexpr int plainStep = 1;
    static constexpr int flipAndStep = 2;

    /// A step in the tree of walks. The first links stand for the starts.
    struct Link {
        std::uint32_t previous : 30;
        std::uint32_t direction : 2;
    };
    struct Node {
        Summary summary;
        std::uint32_t link;
        std::uint16_t cameFrom;
    };
    /// The positions that a certain number of moves lead to.
    struct Layer {
        std::vector<Node> nodes;
        std::vector<FieldBlock> fields;
    };
    /// Most candidates are dropped, so they get no field of their own.
    struct Candidate {
        Summary summary;
        const FieldBlock* fieldBefore;
        float estimate;
        Link link;
        std::uint16_t cameFrom;
    };

    Layer& layerAt(int movesAgo) {
        return layers_[(length_ + layers_.size() - movesAgo) % layers_.size()];
    }
    std::span<FieldBlock> fieldOf(Layer& layer, std::size_t node) const {
        return {&layer.fields[node * blocks_], blocks_};
    }

    /// Offers every step of this cost that arrives at the present length. True if the last one won.
    bool expand(int cost) {
        Layer& layer = layerAt(cost);
        for (std::size_t index = 0; index < layer.nodes.size(); ++index) {
            const Node& node = layer.nodes[index];
            const Field field = fieldOf(layer, index);
            const int wanted = node.summary.wrongIsRed == (cost == plainStep) ? 1 : 0;
            for (const Direction direction : allDirections) {
                const std::size_t target = estimator_.neighbour(node.summary.player, direction);
                // Going straight back only ever amounts to a flip.
                if (target != estimator_.offBoard() && target != node.cameFrom &&
                    wrongAt(field, target) == wanted && offer(node, field, direction)) {
                    return true;
                }
            }
        }
        return false;
    }

    bool offer(const Node& node, Field field, Direction direction) {
        const std::uint16_t from = node.summary.player;
        const Summary summary =
            estimator_.stepped(node.summary, field, estimator_.neighbour(from, direction));
        // Every wrong square takes a step at least.
        if (length_ + summary.wrong >= settings_.lengthToBeat || !isNew(summary)) {
            return false;
        }
        const float estimate = estimator_.estimate(summary, field, from, settings_.weights);
        const Link link{node.link, static_cast<std::uint32_t>(direction)};
        estimates_.push_back(estimate);
        candidates_.push_back({summary, field.data(), estimate, link, from});
        return summary.wrong == 0;
    }

    /// The table forgets, which at worst lets a position in twice.
    bool isNew(const Summary& summary) {
        const std::uint64_t fingerprint = estimator_.fingerprint(summary);
        return std::exchange(seen_[fingerprint & (seen_.size() - 1)], fingerprint) != fingerprint;
    }

    /// Leaves the candidates in their order, which is that of their fields in memory.
    void dropWorst() {
        const auto last = estimates_.begin() + settings_.width - 1;
        std::ranges::nth_element(estimates_, last);
        auto tiesToKeep = std::count(estimates_.begin(), last + 1, *last);
        std::erase_if(candidates_, [&](const Candidate& one) {
            return one.estimate > *last || (one.estimate == *last && --tiesToKeep < 0);
        });
        exhaustive_ = false;
    }

    /// Makes the next layer. True if it holds the best position so far.
    bool keepBest() {
        if (candidates_.size() > settings_.width) {
            dropWorst();
        }
        Layer& layer = layerAt(0);
        layer.nodes.clear();
        layer.fields.resize(std::max(layer.fields.size(), candidates_.size() * blocks_));
        const float bestBefore = bestEstimate_;
        for (const auto& [summary, fieldBefore, estimate, link, cameFrom] : candidates_) {
            estimator_.units().toggle(
                {fieldBefore, blocks_}, summary.wrongIsRed ? summary.player : cameFrom,
                summary.wrongIsRed ? -1 : 1, fieldOf(layer, layer.nodes.size()));
            if (estimate < bestEstimate_) {
                bestEstimate_ = estimate;
                bestLink_ = trail_.size();
            }
            layer.nodes.push_back({summary, static_cast<std::uint32_t>(trail_.size()), cameFrom});
            trail_.push_back(link);
        }
        return bestEstimate_ < bestBefore;
    }

    Walk walkTo(std::size_t link) const {
        std::vector<Direction> backwards;
        for (; link >= starts_.size(); link = trail_[link].previous) {
            backwards.push_back(static_cast<Direction>(trail_[link].direction));
        }
        Walk walk = starts_[link];
        std::for_each(backwards.rbegin(), backwards.rend(),
                      [&](Direction direction) { walk.step(direction); });
        return walk;
    }

    const Estimator& estimator_;
    std::span<const Walk> starts_;
    BeamSettings settings_;
    std::size_t blocks_;
    int length_;
    std::vector<std::uint64_t> seen_;
    std::array<Layer, flipAndStep + 1> layers_;
    std::vector<Candidate> candidates_;
    std::vector<float> estimates_;
    std::vector<Link> trail_;
    float bestEstimate_ = std::numeric_limits<float>::max();
    std::size_t bestLink_ = 0;
    bool exhaustive_ = true;
};

} // namespace

BeamResult searchBeam(const Estimator& estimator, std::span<const Walk> starts,
                      const BeamSettings& settings, Budget& budget) {
    return Beam(estimator, starts, settings).run(budget);
}

std::size_t affordableWidth(const Estimator& estimator, std::int64_t steps, int length) {
    const std::int64_t width = steps / std::max<std::int64_t>(stepsFor(estimator, length), 1);
    return std::min(static_cast<std::size_t>(width),
                    mostBlocksInLayer / (estimator.units().blocksPerField() + 2));
}

} // namespace flagday::rwb

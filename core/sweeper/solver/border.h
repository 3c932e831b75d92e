#pragma once

#include <cstdint>
#include <vector>

namespace flagday::sweeper::solver {

/// The mines that a region gives to each sum that its border cuts, four bits to a sum. A cut sum
/// has at most seven cells inside, which leaves the top bit free for comparing all sums at once.
struct Border {
    static constexpr int bitsPerSlot = 4;
    static constexpr int slotsPerWord = 16;

    std::uint64_t low = 0;
    std::uint64_t high = 0;

    int at(int slot) const {
        const std::uint64_t word = slot < slotsPerWord ? low : high;
        return static_cast<int>(word >> (slot % slotsPerWord * bitsPerSlot) & 0xfU);
    }
    void add(int slot, int mines) {
        const auto bits = static_cast<std::uint64_t>(mines) << (slot % slotsPerWord * bitsPerSlot);
        low += slot < slotsPerWord ? bits : 0;
        high += slot < slotsPerWord ? 0 : bits;
    }

    /// Whether every slot lies from its value in `fewest` to its value in `most`.
    bool within(Border fewest, Border most) const {
        constexpr std::uint64_t tops = 0x8888'8888'8888'8888U;
        return (((low | tops) - fewest.low) & ((most.low | tops) - low) &
                ((high | tops) - fewest.high) & ((most.high | tops) - high) & tops) == tops;
    }

    friend Border operator+(Border a, Border b) { return {a.low + b.low, a.high + b.high}; }
    friend Border operator-(Border a, Border b) { return {a.low - b.low, a.high - b.high}; }
    friend bool operator==(Border, Border) = default;
};

/// Numbers borders in the order in which they are first seen. It is a hash table that keeps its
/// memory when cleared.
class BorderIndex {
public:
    static constexpr int absent = -1;

    void clear() {
        borders_.clear();
        resize(firstBits);
    }
    const std::vector<Border>& borders() const { return borders_; }
    int find(Border border) const { return buckets_[bucketOf(border)]; }

    int insert(Border border) {
        if (borders_.size() * 2 >= buckets_.size()) {
            resize(bits_ + 2);
        }
        int& index = buckets_[bucketOf(border)];
        if (index == absent) {
            index = static_cast<int>(borders_.size());
            borders_.push_back(border);
        }
        return index;
    }

private:
    static constexpr int firstBits = 5;

    std::size_t bucketOf(Border border) const {
        constexpr std::uint64_t mixer = 0x9e3779b97f4a7c15U;
        std::size_t bucket = (border.low + border.high * mixer) * mixer >> (64 - bits_);
        while (buckets_[bucket] != absent && borders_[buckets_[bucket]] != border) {
            bucket = (bucket + 1) & (buckets_.size() - 1);
        }
        return bucket;
    }

    void resize(int bits) {
        bits_ = bits;
        buckets_.assign(std::size_t{1} << bits, absent);
        for (std::size_t index = 0; index < borders_.size(); ++index) {
            buckets_[bucketOf(borders_[index])] = static_cast<int>(index);
        }
    }

    std::vector<Border> borders_;
    std::vector<int> buckets_;
    int bits_ = 0;
};

} // namespace flagday::sweeper::solver

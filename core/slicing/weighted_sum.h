#pragma once

#include <initializer_list>

namespace ks {

/// Something measured, and how much it speaks for (or, if negative, against) a choice.
struct WeightedSignal {
    template <class Signal>
    WeightedSignal(double weight, Signal signal) : value(weight * static_cast<double>(signal)) {}

    double value;
};

inline double weightedSum(std::initializer_list<WeightedSignal> terms) {
    double sum = 0;
    for (const WeightedSignal& term : terms) {
        sum += term.value;
    }
    return sum;
}

} // namespace ks

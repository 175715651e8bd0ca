#include "runtime/maths.h"

#include <algorithm>
#include <array>
#include <numbers>

namespace ks::runtime {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;

/// The terms of a power series, highest first. `term(n)` gives the factor of the Nth power.
template <std::size_t Count, class Term>
constexpr std::array<double, Count> seriesOf(Term term) {
    std::array<double, Count> terms{};
    for (std::size_t power = 0; power < Count; ++power) {
        terms[Count - 1 - power] = term(static_cast<int>(power));
    }
    return terms;
}

constexpr double factorial(int count) {
    return count < 2 ? 1 : count * factorial(count - 1);
}

constexpr double alternating(int power) {
    return power % 2 == 0 ? 1 : -1;
}

template <std::size_t Count>
double sumOf(const std::array<double, Count>& terms, double x) {
    double sum = 0;
    for (const double term : terms) {
        sum = sum * x + term;
    }
    return sum;
}

/// In turns, for a tangent within 0..1.
double arcTangent(double tangent) {
    static constexpr auto kTerms = seriesOf<19>([](int n) { return alternating(n) / (2 * n + 1); });
    // The series is quick only near zero, so a steep angle is measured back from the diagonal.
    const bool isSteep = tangent > std::numbers::sqrt2 - 1;
    const double near = isSteep ? (tangent - 1) / (tangent + 1) : tangent;
    return (isSteep ? 0.125 : 0) + near * sumOf(kTerms, near * near) / kTurn;
}

} // namespace

double turnsOf(double x, double y) {
    const double across = std::abs(x);
    const double down = std::abs(y);
    const double longer = std::max(across, down);
    const double inOctant = longer > 0 ? arcTangent(std::min(across, down) / longer) : 0;
    const double inQuadrant = down > across ? 0.25 - inOctant : inOctant;
    return std::copysign(std::signbit(x) ? 0.5 - inQuadrant : inQuadrant, y);
}

double cosineOfTurns(double turns) {
    static constexpr auto kTerms =
        seriesOf<11>([](int n) { return alternating(n) / factorial(2 * n + 1); });
    const double toPeak = (0.25 - std::abs(withinHalfTurn(turns))) * kTurn;
    return toPeak * sumOf(kTerms, toPeak * toPeak);
}

double exponential(double power) {
    static constexpr auto kTerms = seriesOf<18>([](int n) { return 1 / factorial(n); });
    double value = sumOf(kTerms, power / 16);
    for (int squaring = 0; squaring < 4; ++squaring) {
        value *= value;
    }
    return value;
}

} // namespace ks::runtime

#include "resources/sample_maker/art/adventurer.h"

namespace ks::samples {

std::vector<Stance> idleStances() {
    return {{}, {.bob = 1, .wave = 1}, {.wave = 2}, {.bob = 1, .wave = 1, .eyesShut = true}};
}

// A walk and a run put the same foot down at the same share of their cycle.

std::vector<Stance> walkStances() {
    return {{.bob = 1, .stride = 2, .flare = 1},
            {.stride = 1, .lift = {0, 1}, .flare = 2, .wave = 1},
            {.stride = -1, .lift = {0, 1}, .flare = 2, .wave = 2},
            {.bob = 1, .stride = -2, .flare = 1, .wave = 3},
            {.stride = -1, .lift = {1, 0}, .flare = 2, .wave = 4},
            {.stride = 1, .lift = {1, 0}, .flare = 2, .wave = 5}};
}

std::vector<Stance> runStances() {
    return {{.bob = 1, .lean = 1, .stride = 2, .lift = {0, 2}, .flare = 4},
            {.lean = 1, .stride = -1, .lift = {0, 2}, .flare = 5, .wave = 1},
            {.bob = -1, .lean = 1, .stride = -4, .lift = {2, 1}, .flare = 6, .wave = 2},
            {.bob = 1, .lean = 1, .stride = -2, .lift = {2, 0}, .flare = 4, .wave = 3},
            {.lean = 1, .stride = 1, .lift = {2, 0}, .flare = 5, .wave = 4},
            {.bob = -1, .lean = 1, .stride = 4, .lift = {1, 2}, .flare = 6, .wave = 5}};
}

std::vector<Stance> attackStances() {
    return {{.bob = 1, .lean = -1, .swing = -135},
            {.lean = 1, .stride = 2, .flare = 3, .swing = 0, .smear = 8},
            {.bob = 1, .lean = 2, .stride = 3, .flare = 4, .wave = 2, .swing = 45, .smear = 4},
            {.bob = 1, .lean = 1, .stride = 2, .flare = 2, .wave = 4, .swing = 45}};
}

std::vector<Stance> hitStances() {
    return {{.bob = -1, .lean = -2, .stride = 2, .lift = {2, 1}, .wave = 1, .eyesShut = true},
            {.bob = 1, .lean = -2, .stride = 2, .wave = 2, .eyesShut = true},
            {.bob = 1, .lean = -1, .stride = 2, .wave = 3}};
}

} // namespace ks::samples

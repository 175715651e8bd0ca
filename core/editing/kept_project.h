#pragma once

#include "project/model/project.h"

#include <algorithm>
#include <span>

namespace ks {

/// About how much memory a copy takes. Copies share their text.
template <class T>
std::size_t bytesOf(const T& /*value*/) {
    return sizeof(T);
}

inline std::size_t bytesOf(const Frame& frame) {
    return sizeof(Frame) + std::span(frame.sockets).size_bytes() +
           std::span(frame.hitboxes).size_bytes();
}

inline std::size_t bytesOf(const Step& step) {
    return sizeof(Step) + std::span(step.otherFrames).size_bytes();
}

/// A list in runs, each of which it shares with an earlier list if nothing in it has changed.
template <class T>
class SharedRuns {
public:
    static constexpr std::size_t kRunLength = 64;

    SharedRuns() = default;
    /// `newBytes` grows by what is not shared.
    SharedRuns(const std::vector<T>& values, const SharedRuns& earlier, std::size_t& newBytes) {
        for (std::size_t first = 0; first < values.size(); first += kRunLength) {
            const auto run =
                std::span(values).subspan(first, std::min(kRunLength, values.size() - first));
            const std::size_t number = m_runs.size();
            if (number < earlier.m_runs.size() &&
                std::ranges::equal(run, *earlier.m_runs[number])) {
                m_runs.push_back(earlier.m_runs[number]);
            } else {
                m_runs.emplace_back(std::vector<T>(run.begin(), run.end()));
                for (const T& value : run) {
                    newBytes += bytesOf(value);
                }
            }
        }
        newBytes += m_runs.size() * sizeof(m_runs[0]);
    }

    std::vector<T> values() const {
        std::vector<T> all;
        all.reserve(m_runs.size() * kRunLength);
        for (const auto& run : m_runs) {
            all.insert(all.end(), run->begin(), run->end());
        }
        return all;
    }

private:
    std::vector<Shared<std::vector<T>>> m_runs;
};

/// A sheet or a clip whose frames or steps, if they are many, are kept in runs.
template <class Item, class Element>
struct KeptItem {
    /// Without its elements if `runs` has them.
    Shared<Item> item;
    std::shared_ptr<const SharedRuns<Element>> runs;

    bool operator==(const KeptItem& other) const { return item.get() == other.item.get(); }
};

/// A state of the project in the history. A Project shares whole sheets and clips with its copies;
/// this also shares the parts of a long one that an edit has left alone.
struct KeptProject {
    Project rest;
    SharedRuns<KeptItem<Sheet, Frame>> sheets;
    SharedRuns<KeptItem<Clip, Step>> clips;
    SharedRuns<Shared<Animation>> animations;
    SharedRuns<Shared<Skin>> skins;
    SharedRuns<Shared<Character>> characters;
    /// About how much memory it takes beyond the state that was kept before it.
    std::size_t newBytes = 0;
};

/// Turns projects into KeptProjects and back. It remembers the last, to share with it.
class ProjectKeeper {
public:
    KeptProject keep(const Project& project);
    Project restore(const KeptProject& kept);

private:
    Project m_last;
    KeptProject m_lastKept;
};

} // namespace ks

#include "formats/export/engines/clip_pages.h"

#include "compile/atlas/page_layout.h"

#include <numeric>
#include <set>

namespace ks {
namespace {

/// Frames that are packed apart from all others.
struct FrameGroup {
    std::vector<std::size_t> frames;
    double area = 0;
};

/// Clips that share a frame are in one group. A frame that no clip shows is alone.
std::vector<FrameGroup> groupByClips(const std::vector<Flipbook>& books, const Atlas& atlas,
                                     const AtlasSettings& settings) {
    std::vector<std::size_t> leaders(atlas.regions.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](std::size_t frame) {
        while (leaders[frame] != frame) {
            frame = leaders[frame] = leaders[leaders[frame]];
        }
        return frame;
    };
    for (const Flipbook& book : books) {
        for (const std::size_t frame : book.shown) {
            const std::size_t leader = leaderOf(book.shown[0]);
            leaders[leaderOf(frame)] = leader;
        }
    }
    const int growth = 2 * settings.extrude + settings.padding;
    std::vector<FrameGroup> groups(leaders.size());
    std::set<std::tuple<std::size_t, int, int, int>> counted;
    for (std::size_t frame = 0; frame < leaders.size(); ++frame) {
        const runtime::Region& region = atlas.regions[frame];
        FrameGroup& group = groups[leaderOf(frame)];
        group.frames.push_back(frame);
        if (counted.emplace(leaderOf(frame), region.page, region.x, region.y).second) {
            group.area += double(region.width + growth) * (region.height + growth);
        }
    }
    std::erase_if(groups, [](const FrameGroup& group) { return group.frames.empty(); });
    return groups;
}

/// Joins groups while they are likely to fit one page.
std::vector<FrameGroup> fillPages(const std::vector<FrameGroup>& groups,
                                  const AtlasSettings& settings) {
    constexpr double kSafeOccupancy = 0.8;
    const double side = largestPictureOnPage(settings) + 2 * settings.extrude + settings.padding;
    std::vector<FrameGroup> pageLoads;
    for (const FrameGroup& group : groups) {
        const auto roomy = std::ranges::find_if(pageLoads, [&](const FrameGroup& load) {
            return load.area + group.area <= kSafeOccupancy * side * side;
        });
        FrameGroup& load = roomy == pageLoads.end() ? pageLoads.emplace_back() : *roomy;
        load.frames.insert(load.frames.end(), group.frames.begin(), group.frames.end());
        load.area += group.area;
    }
    return pageLoads;
}

Atlas packPages(const Project& project, const ArtLibrary& art,
                const std::vector<FrameGroup>& pageLoads, ProgressShare progress) {
    std::vector<std::pair<const Sheet*, const Frame*>> frames;
    for (const auto& sheet : project.sheets) {
        for (const Frame& frame : sheet->frames) {
            frames.emplace_back(sheet.get(), &frame);
        }
    }
    Atlas whole;
    whole.regions.resize(frames.size());
    double covered = 0;
    double area = 0;
    for (std::size_t index = 0; index < pageLoads.size(); ++index) {
        Project part{.atlas = project.atlas};
        for (const std::size_t frame : pageLoads[index].frames) {
            const auto [sheet, shown] = frames[frame];
            part.sheets.emplace_back(Sheet{.id = sheet->id, .frames = {*shown}});
        }
        const auto count = double(pageLoads.size());
        const Atlas atlas =
            buildAtlas(part, art, progress.part(double(index) / count, double(index + 1) / count),
                       EmptyFrames::TakeOnePixel);
        for (std::size_t at = 0; at < atlas.regions.size(); ++at) {
            runtime::Region& region = whole.regions[pageLoads[index].frames[at]] =
                atlas.regions[at];
            region.page += int(whole.pages.size());
        }
        for (const LeanPicture& page : atlas.pages) {
            whole.pages.push_back(page);
            area += double(page.width()) * page.height();
            covered += double(page.width()) * page.height() * atlas.occupancy;
        }
        whole.pictures += atlas.pictures;
    }
    whole.occupancy = covered / area;
    return whole;
}

bool spansPages(const Flipbook& book, const Atlas& atlas) {
    return std::ranges::any_of(book.shown, [&](std::size_t frame) {
        return atlas.regions[frame].page != atlas.regions[book.shown[0]].page;
    });
}

} // namespace

Atlas buildAtlasByClips(const Project& project, const ArtLibrary& art,
                        const std::vector<Flipbook>& books, ProgressShare progress) {
    const auto spanning = [&](const Atlas& atlas) {
        return std::ranges::count_if(books,
                                     [&](const Flipbook& book) { return spansPages(book, atlas); });
    };
    Atlas tight = buildAtlas(project, art, progress.part(0, 0.5), EmptyFrames::TakeOnePixel);
    if (spanning(tight) == 0) {
        return tight;
    }
    const std::vector<FrameGroup> pageLoads =
        fillPages(groupByClips(books, tight, project.atlas), project.atlas);
    if (pageLoads.size() == 1) {
        return tight;
    }
    Atlas byClip = packPages(project, art, pageLoads, progress.part(0.5, 1));
    return spanning(byClip) < spanning(tight) ? std::move(byClip) : std::move(tight);
}

} // namespace ks

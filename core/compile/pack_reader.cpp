#include "compile/pack_reader.h"

#include "compile/cast_reader.h"
#include "compile/node_reader.h"
#include "project/support/error.h"
#include "project/support/text.h"
#include "runtime/limits.h"
#include "runtime/pack/pack.h"

#include <cmath>

namespace ks {
namespace {

/// Hands out places for untrimmed frames, in rows.
class SheetCursor {
public:
    explicit SheetCursor(const std::vector<runtime::FrameRow>& frames) {
        double area = 0;
        for (const runtime::FrameRow& frame : frames) {
            area += static_cast<double>(frame.width) * frame.height;
            m_width = std::max(m_width, frame.width);
        }
        m_width =
            std::max(m_width, static_cast<int>(std::min<double>(std::sqrt(area) * 1.25, kSide)));
    }

    /// Null when this sheet is full; the next call starts another.
    std::optional<QRect> place(QSize size) {
        if (m_next.x() + size.width() > m_width) {
            m_next = {0, m_bottom};
        }
        if (m_next.y() > 0 && m_next.y() + size.height() > kSide) {
            restart();
            return std::nullopt;
        }
        const QRect rect(m_next, size);
        m_next.rx() += size.width();
        m_bottom = std::max(m_bottom, rect.y() + rect.height());
        return rect;
    }

    void restart() {
        m_next = {};
        m_bottom = 0;
    }

private:
    static constexpr int kSide = limits::kPictureSide / 2;
    int m_width = 1;
    int m_bottom = 0;
    QPoint m_next;
};

/// Returns each frame's id.
std::vector<Id> readFrames(const runtime::Tables& tables, Project& project) {
    std::vector<Id> ids;
    SheetCursor cursor(tables.frames);
    auto socket = tables.sockets.begin();
    auto box = tables.hitboxes.begin();
    const std::vector<bool> startsSheet = whereSkinsChange(tables);
    for (const runtime::FrameRow& row : tables.frames) {
        if (startsSheet[ids.size()]) {
            cursor.restart();
        }
        std::optional<QRect> rect = cursor.place({row.width, row.height});
        if (!rect || project.sheets.empty() || startsSheet[ids.size()]) {
            rect = rect ? rect : cursor.place({row.width, row.height});
            project.sheets.emplace_back(
                Sheet{.id = project.takeId(),
                      .name = QStringLiteral("frames_%1").arg(project.sheets.size() + 1),
                      .slicing = {Slicing::Mode::Manual}});
        }
        Frame frame{
            project.takeId(), QString::fromStdString(row.name), *rect, {row.xoffset, row.yoffset}};
        for (const auto end = socket + row.socketCount; socket != end; ++socket) {
            frame.sockets.push_back({QString::fromStdString(socket->name),
                                     {socket->x, socket->y},
                                     socket->angle,
                                     socket->behind});
        }
        for (const auto end = box + row.hitboxCount; box != end; ++box) {
            frame.hitboxes.push_back(
                {QString::fromStdString(box->name), {box->x, box->y, box->width, box->height}});
        }
        ids.push_back(frame.id);
        project.sheets.back().edit().frames.push_back(std::move(frame));
    }
    return ids;
}

void readClips(const runtime::Tables& tables, const std::vector<Id>& frames, Project& project) {
    auto row = tables.steps.begin();
    auto event = tables.stepEvents.begin();
    auto facing = tables.facings.begin();
    auto other = tables.otherFrames.begin();
    const auto idOf = [&](std::int32_t frame) {
        return frame != runtime::kNone ? frames[static_cast<std::size_t>(frame)] : kNoId;
    };
    for (const runtime::ClipRow& clipRow : tables.clips) {
        Clip clip{project.takeId(),
                  QString::fromStdString(clipRow.name),
                  {},
                  clipRow.direction,
                  clipRow.passes};
        clip.mirrors = clipRow.mirrors;
        for (const auto end = facing + clipRow.facingCount; facing != end; ++facing) {
            clip.facings.push_back(facing->degrees);
        }
        for (const auto lastStep = row + clipRow.stepCount; row != lastStep; ++row) {
            Step step{idOf(row->frame),
                      row->duration,
                      {row->xoffset, row->yoffset},
                      row->flipX,
                      row->flipY};
            for (const auto end = event + row->eventCount; event != end; ++event) {
                step.events.append(QString::fromStdString(event->name));
            }
            for (const auto end = other + (clipRow.frameCount() - 1); other != end; ++other) {
                step.otherFrames.push_back(idOf(other->frame));
            }
            clip.steps.push_back(std::move(step));
        }
        project.clips.emplace_back(std::move(clip));
    }
}

/// The sheets show the pack's own pages, so they take no memory of their own.
ArtLibrary sheetsOnPages(const Project& project, const LoadedPack& pack) {
    // Exports work through each frame's untrimmed pixels, which a few bytes can make any number.
    double untrimmed = 0;
    for (const runtime::FrameRow& frame : pack.pack->tables().frames) {
        untrimmed += static_cast<double>(frame.width) * frame.height;
    }
    for (const runtime::SkinFrameRow& row : pack.pack->tables().skinFrames) {
        const runtime::FrameRow& frame =
            pack.pack->tables().frames[static_cast<std::size_t>(row.frame)];
        untrimmed += static_cast<double>(frame.width) * frame.height * row.scale * row.scale;
    }
    if (untrimmed > limits::kAllUntrimmedPixels) {
        throw Error(CoreText::tr("the pack's frames, untrimmed, are past the limit of %L1 pixels")
                        .arg(limits::kAllUntrimmedPixels));
    }
    ArtLibrary art;
    auto region = pack.pack->tables().regions.begin();
    for (const auto& sheet : project.sheets) {
        QRect bounds(0, 0, 1, 1);
        std::vector<PicturePart> parts;
        for (const Frame& frame : sheet->frames) {
            bounds |= frame.rect;
            if (region->width > 0) {
                parts.push_back({pack.pages[static_cast<std::size_t>(region->page)],
                                 {region->x, region->y, region->width, region->height},
                                 frame.rect.topLeft() + QPoint(region->trimX, region->trimY)});
            }
            ++region;
        }
        const LeanPicture picture(bounds.size(), std::move(parts));
        art.insert(sheet->id, {picture, picture});
    }
    return art;
}

} // namespace

UnpackedProject unpack(const LoadedPack& pack) {
    const runtime::Tables& tables = pack.pack->tables();
    UnpackedProject unpacked;
    Project& project = unpacked.project;
    project.frameRate = tables.frameRate;
    project.nextId = firstFreeId(tables);
    readClips(tables, readFrames(tables, project), project);
    readAnimations(tables, project);
    if (pack.pages.size() == tables.pages.size()) {
        unpacked.art = sheetsOnPages(project, pack);
    }
    readSkins(pack, unpacked);
    readCharacters(tables, project);
    return unpacked;
}

} // namespace ks

#include "compile/cast_reader.h"

#include "project/queries/playable.h"
#include "runtime/pack/pack.h"

namespace ks {

std::vector<bool> whereSkinsChange(const runtime::Tables& tables) {
    std::vector<bool> changes(tables.frames.size() + 1);
    auto row = tables.skinFrames.begin();
    const auto joins = [](const runtime::SkinFrameRow& first, const runtime::SkinFrameRow& second) {
        return first.frame + 1 == second.frame && first.scale == second.scale;
    };
    for (const runtime::SkinRow& skin : tables.skins) {
        for (const auto first = row, end = row + skin.frameCount; row != end; ++row) {
            if (row == first || !joins(row[-1], *row)) {
                changes[static_cast<std::size_t>(row->frame)] = true;
            }
            if (row + 1 == end || !joins(*row, row[1])) {
                changes[static_cast<std::size_t>(row->frame) + 1] = true;
            }
        }
    }
    return changes;
}

void readSkins(const LoadedPack& pack, UnpackedProject& unpacked) {
    const runtime::Tables& tables = pack.pack->tables();
    Project& project = unpacked.project;
    for (const runtime::SlotRow& slot : tables.slotRows) {
        project.slotOrder.append(QString::fromStdString(slot.name));
    }
    std::vector<const Sheet*> sheetOfFrame;
    for (const auto& sheet : project.sheets) {
        sheetOfFrame.insert(sheetOfFrame.end(), sheet->frames.size(), sheet.get());
    }
    std::size_t next = 0;
    for (const runtime::SkinRow& row : tables.skins) {
        Skin skin{project.takeId(), QString::fromStdString(row.name), project.slotOrder[row.slot]};
        for (const std::size_t end = next + row.frameCount; next < end;) {
            const auto [firstFrame, scale] = tables.skinFrames[next];
            const Sheet& sheet = *sheetOfFrame[static_cast<std::size_t>(firstFrame)];
            // An empty list of layers marks a picture that has no file.
            skin.art.push_back({project.takeId(), sheet.id, {}, QStringList()});
            std::vector<PicturePart> parts;
            for (const Frame& frame : sheet.frames) {
                const runtime::Region& region = tables.regions[tables.frames.size() + next++];
                if (region.width > 0 && !unpacked.art.isEmpty()) {
                    parts.push_back(
                        {pack.pages[static_cast<std::size_t>(region.page)],
                         {region.x, region.y, region.width, region.height},
                         frame.rect.topLeft() * scale + QPoint(region.trimX, region.trimY)});
                }
            }
            if (!unpacked.art.isEmpty()) {
                const LeanPicture picture(unpacked.art.value(sheet.id).image.size() * scale,
                                          std::move(parts));
                unpacked.art.insert(skin.art.back().id, {picture, picture});
            }
        }
        project.skins.emplace_back(std::move(skin));
    }
}

void readCharacters(const runtime::Tables& tables, Project& project) {
    const std::vector<Playable> playables = playablesOf(project);
    const auto idOf = [&](std::int32_t plays) {
        return plays != runtime::kNone ? playables[static_cast<std::size_t>(plays)].id : kNoId;
    };
    auto state = tables.states.begin();
    auto test = tables.tests.begin();
    auto bridge = tables.bridges.begin();
    for (const runtime::CharacterRow& row : tables.characters) {
        Character character{project.takeId(), QString::fromStdString(row.name)};
        for (const auto lastState = state + row.stateCount; state != lastState; ++state) {
            character.states.push_back({QString::fromStdString(state->name),
                                        idOf(state->plays),
                                        {},
                                        QString::fromStdString(state->trigger),
                                        state->keepsPhase});
            for (const auto end = test + state->testCount; test != end; ++test) {
                character.states.back().when.push_back(
                    {QString::fromStdString(test->input),
                     test->hasAbove ? std::optional(test->above) : std::nullopt,
                     test->hasBelow ? std::optional(test->below) : std::nullopt});
            }
        }
        const auto nameOf = [&](std::int32_t index) {
            return index != runtime::kNone ? character.states[static_cast<std::size_t>(index)].name
                                           : QString();
        };
        for (const auto end = bridge + row.bridgeCount; bridge != end; ++bridge) {
            character.bridges.push_back(
                {nameOf(bridge->from), nameOf(bridge->to), idOf(bridge->plays)});
        }
        project.characters.emplace_back(std::move(character));
    }
}

} // namespace ks

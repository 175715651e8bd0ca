#include "project/checks/check_skins.h"

#include "project/art/skin_fit.h"
#include "project/queries/links.h"
#include "project/queries/skins.h"
#include "project/support/text.h"
#include "runtime/facing.h"

#include <QSet>

#include <algorithm>

namespace ks {
namespace {

class SkinChecker {
public:
    SkinChecker(const Project& project, const ArtLibrary& art) : m_project(project), m_art(art) {
        for (const auto& sheet : project.sheets) {
            m_sheets.insert(sheet->id, sheet.get());
        }
    }

    std::vector<Problem> run() {
        for (const auto& skin : m_project.skins) {
            checkNames(*skin);
            QSet<Id> covered;
            for (const SkinArt& art : skin->art) {
                checkArt(*skin, art, covered.contains(art.sheet));
                covered.insert(art.sheet);
            }
            checkLacking(*skin, covered);
        }
        for (const auto& clip : m_project.clips) {
            checkFacings(*clip);
        }
        for (const ExportTarget& target : m_project.exportTargets) {
            checkWear(target);
        }
        return std::move(m_problems);
    }

private:
    Problem& fail(Problem::Kind kind, const QString& message, Id skin = kNoId, Id sheet = kNoId) {
        return m_problems.emplace_back(
            Problem{.kind = kind, .message = message, .sheet = sheet, .skin = skin});
    }

    Problem& warn(Problem::Kind kind, const QString& message, Id skin = kNoId, Id sheet = kNoId) {
        fail(kind, message, skin, sheet).severity = Problem::Severity::Warning;
        return m_problems.back();
    }

    void checkNames(const Skin& skin) {
        if (skin.name.isEmpty()) {
            fail(Problem::Kind::Name, CoreText::tr("A skin has no name."), skin.id);
        } else if (m_names.contains(skin.name)) {
            fail(Problem::Kind::Name, CoreText::tr("Two skins are named \"%1\".").arg(skin.name),
                 skin.id);
        }
        m_names.insert(skin.name);
        if (skin.slot.isEmpty()) {
            fail(Problem::Kind::Name,
                 CoreText::tr("The slot of skin \"%1\" has no name.").arg(skin.name), skin.id);
        }
    }

    void checkArt(const Skin& skin, const SkinArt& art, bool isRepeated) {
        const Sheet* sheet = m_sheets.value(art.sheet);
        if (sheet == nullptr) {
            const auto name = nameOfBrokenLink(m_project, art.sheet);
            fail(Problem::Kind::BrokenLink,
                 !name ? CoreText::tr("Skin \"%1\" has art for a sheet that does not exist.")
                             .arg(skin.name)
                       : CoreText::tr(
                             "Skin \"%1\" has art for the sheet \"%2\", which does not exist.")
                             .arg(skin.name, *name),
                 skin.id);
            return;
        }
        if (isRepeated) {
            warn(Problem::Kind::SkinArt,
                 CoreText::tr(
                     "Skin \"%1\" lists sheet \"%2\" twice, and only its first picture shows.")
                     .arg(skin.name, sheet->name),
                 skin.id, sheet->id);
        }
        const SheetArt pixels = art.hasPicture() ? m_art.value(art.id) : SheetArt();
        if (!pixels.error.isEmpty()) {
            fail(Problem::Kind::MissingArt,
                 CoreText::tr("The art of skin \"%1\" for sheet \"%2\" cannot be read: %3")
                     .arg(skin.name, sheet->name, pixels.error),
                 skin.id, sheet->id);
        } else if (const QString cause = skinFit(sheet->name, m_art.value(sheet->id), pixels).cause;
                   !cause.isEmpty()) {
            warn(Problem::Kind::SkinArt,
                 CoreText::tr("The art of skin \"%1\" does not fit: %2: %3.")
                     .arg(skin.name, art.paths.value(0, sheet->paths.value(0)), cause),
                 skin.id, sheet->id);
        }
    }

    void checkLacking(const Skin& skin, const QSet<Id>& covered) {
        constexpr int kMostListed = 8;
        // Neither a palette swap nor a pack's skin has files that it could lack.
        if (std::ranges::all_of(skin.art, [](const SkinArt& art) {
                return art.paths.isEmpty() && art.layers.value_or(QStringList()).isEmpty();
            })) {
            return;
        }
        std::vector<const Sheet*> lacking = sheetsMeantFor(m_project, skin);
        std::erase_if(lacking, [&](const Sheet* sheet) { return covered.contains(sheet->id); });
        if (lacking.empty()) {
            return;
        }
        QStringList names;
        for (std::size_t i = 0; i < lacking.size() && i <= kMostListed; ++i) {
            names.append(i < kMostListed ? '"' + lacking[i]->name + '"'
                                         : CoreText::tr("%Ln more", nullptr,
                                                        static_cast<int>(lacking.size() - i)));
        }
        warn(Problem::Kind::SkinArt,
             CoreText::tr("Skin \"%1\" has no art for %2.").arg(skin.name, names.join(", ")),
             skin.id, lacking.front()->id);
    }

    void checkFacings(const Clip& clip) {
        for (std::size_t index = 1; index < clip.facings.size(); ++index) {
            if (nearestFacing(clip.facings, false, clip.facings[index]).index < index) {
                warn(Problem::Kind::NeverRuns,
                     CoreText::tr(
                         "Clip \"%1\" has two facings at %2 degrees, and only the first shows.")
                         .arg(clip.name, QString::number(clip.facings[index])))
                    .subject = clip.id;
            }
        }
        const auto uneven = std::ranges::find_if(clip.steps, [&](const Step& step) {
            return !step.otherFrames.empty() && step.otherFrames.size() + 1 != clip.facings.size();
        });
        if (uneven != clip.steps.end()) {
            const int step = static_cast<int>(uneven - clip.steps.begin());
            Problem& problem = fail(
                Problem::Kind::BrokenLink,
                CoreText::tr("Step %1 of clip \"%2\" has %n frames, but needs one for each facing, "
                             "and the clip has %3.",
                             nullptr, static_cast<int>(uneven->otherFrames.size() + 1))
                    .arg(QString::number(step), clip.name, QString::number(clip.facings.size())));
            problem.subject = clip.id;
            problem.step = step;
        }
    }

    void checkWear(const ExportTarget& target) {
        for (const QString& name : target.wear) {
            if (!m_names.contains(name)) {
                warn(Problem::Kind::BrokenLink,
                     CoreText::tr("The export to %1 wears the skin \"%2\", which does not exist.")
                         .arg(target.path, name));
            }
        }
    }

    const Project& m_project;
    const ArtLibrary& m_art;
    QHash<Id, const Sheet*> m_sheets;
    QSet<QString> m_names;
    std::vector<Problem> m_problems;
};

} // namespace

std::vector<Problem> checkSkins(const Project& project, const ArtLibrary& art) {
    return SkinChecker(project, art).run();
}

} // namespace ks

#include "project/files/project_file.h"
#include "project/queries/lookup.h"
#include "tests/core/formats/import/import_fixture.h"
#include "tests/support/art_files/aseprite_file.h"

#include <QDir>
#include <QRandomGenerator>

namespace ks::test {
namespace {

enum class ArtForm : std::uint8_t { Strip, NumberedFiles, Aseprite, Atlas };

/// A pose is a number, which its one pixel shows as its red.
using Poses = QList<int>;

/// Sends art through random states on its way from a first to a last.
class Detours : public ImportFixture, public testing::WithParamInterface<ArtForm> {
protected:
    static QImage stripOf(const Poses& poses) {
        QImage strip(static_cast<int>(poses.size()), 1, QImage::Format_RGBA8888);
        for (int x = 0; x < poses.size(); ++x) {
            strip.setPixel(x, 0, qRgb(poses[x], 0, 0));
        }
        return strip;
    }

    /// The files of the art, in the order in which a program would write them.
    static std::vector<std::pair<QString, QByteArray>> filesOf(const Poses& poses) {
        if (GetParam() == ArtForm::Strip) {
            return {{"art/a.png", encoded(stripOf(poses))}};
        }
        std::vector<std::pair<QString, QByteArray>> numbered;
        AsepriteFile aseprite({1, 1});
        QByteArray atlas = "page.png\n";
        for (int place = 0; place < poses.size(); ++place) {
            const QImage pose = stripOf({poses[place]});
            numbered.emplace_back(QString("art/a_%1.png").arg(place), encoded(pose));
            (place == 0 ? aseprite.frame().layer() : aseprite.frame()).cel({}, pose);
            atlas += QString("a_%1\nbounds:%1,0,1,1\n").arg(place).toUtf8();
        }
        if (GetParam() == ArtForm::Aseprite) {
            return {
                {"art/a.ase", aseprite.tag("a", 0, static_cast<int>(poses.size()) - 1).bytes()}};
        }
        if (GetParam() == ArtForm::Atlas) {
            return {{"art/page.png", encoded(stripOf(poses))}, {"art/a.atlas", atlas}};
        }
        return numbered;
    }

    void put(const QString& name, const QByteArray& bytes) const {
        QFile file(path(name));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    /// `look` is called in each state on the way, half-written ones too.
    void changeTo(const Poses& poses, const std::function<void()>& look) {
        QDir().mkpath(path("art"));
        for (const auto& [name, bytes] : filesOf(poses)) {
            if (random.bounded(3) == 0) {
                put(name, bytes.first(random.bounded(bytes.size())));
                look();
            }
            put(name, bytes);
            look();
        }
        for (qsizetype place = poses.size();
             QFile::remove(path(QString("art/a_%1.png").arg(place))); ++place) {
            look();
        }
    }

    /// With poses inserted and swapped, and unless it `keepsAll`, deleted and repainted.
    Poses varied(Poses poses, bool keepsAll) {
        for (int changes = random.bounded(1, 4); changes > 0; --changes) {
            const qsizetype place = random.bounded(poses.size());
            const int kind = random.bounded(keepsAll ? 2 : 4);
            if (kind == 0) {
                poses.insert(place, ++m_lastPose);
            } else if (kind == 1) {
                poses.swapItemsAt(place, random.bounded(poses.size()));
            } else if (kind == 2 && poses.size() > 1) {
                poses.removeAt(place);
            } else {
                poses[place] = ++m_lastPose;
            }
        }
        return poses;
    }

    /// Gives each frame a hitbox, and each step an event, named after its pose.
    void start(const Poses& poses) {
        m_lastPose = 100;
        followed = {};
        changeTo(poses, [] {});
        import({path("art")}, GetParam() == ArtForm::Strip ? grid({1, 1}) : whole());
        for (int place = 0; place < poses.size(); ++place) {
            const QString name = QString::number(poses[place]);
            editFrame(project, frame(place).id).hitboxes = {{name, {0, 0, 1, 1}}};
            editClip(project, clip().id).steps[place].events = {name};
        }
    }

    void look() {
        const LoadedArt loaded = loadSheetArt(*project.sheets[0]);
        followed.follow(project, project.sheets[0]->id, loaded);
        art.insert(project.sheets[0]->id, loaded.art);
    }

    int poseOf(const Frame& shown) const {
        return shown.missing ? -1 : qRed(art.begin()->image.whole().pixel(shown.rect.topLeft()));
    }

    /// Each step as its frame's name, its pose and its marks.
    QStringList outcome() const {
        QStringList lines;
        for (const Step& step : clip().steps) {
            const Frame& shown = *findFrame(project, step.frame);
            lines << QString("%1 %2 %3/%4")
                         .arg(shown.name, QString::number(poseOf(shown)),
                              shown.hitboxes.empty() ? "" : shown.hitboxes[0].name,
                              step.events.join(' '));
        }
        return lines;
    }

    /// Nudges a frame that shows its own pose, as an artist might while the art is on its way.
    void nudgeOwnPose() {
        const Project before = project;
        for (const Frame& shown : before.sheets[0]->frames) {
            if (art.begin()->error.isEmpty() && !shown.hitboxes.empty() &&
                shown.hitboxes[0].name.toInt() == poseOf(shown)) {
                editFrame(project, shown.id).offset.rx() += 1;
                followed.noteEdit(before, project);
                ++nudges[shown.id];
                return;
            }
        }
    }

    const Poses first{10, 20, 30, 40, 50};
    QRandomGenerator random;
    FollowedArt followed;
    QHash<Id, int> nudges;

private:
    int m_lastPose = 0;
};

TEST_P(Detours, EndAsIfTheArtHadChangedAtOnce) {
    for (quint32 seed = 0; seed < 25; ++seed) {
        random.seed(seed);
        start(first);
        const Project original = project;
        for (int detour = 0; detour < 3; ++detour) {
            changeTo(varied(first, false), [&] { look(); });
        }
        EXPECT_EQ(followed.workIn(project).sheets, original.sheets) << "seed " << seed;
        EXPECT_EQ(followed.workIn(project).clips, original.clips) << "seed " << seed;
        const QStringList byDetours = outcome();
        project = original;
        reload();
        EXPECT_EQ(byDetours, outcome()) << "seed " << seed;
    }
}

TEST_P(Detours, MoveNoMarkThoughTheArtistEditsSavesAndReopensOnTheWay) {
    for (quint32 seed = 0; seed < 25; ++seed) {
        SCOPED_TRACE(seed);
        random.seed(seed);
        start(first);
        nudges.clear();
        const auto work = [&] {
            look();
            if (const int choice = random.bounded(4); choice == 0) {
                nudgeOwnPose();
            } else if (choice == 1) {
                project = projectFromJson(projectToJson(followed.workIn(project), {}), {});
                followed = {};
                art = loadProjectArt(project, nullptr, nullptr, &followed);
            }
        };
        changeTo(varied(first, false), work);
        changeTo(varied(first, false), work);
        const Poses last = varied(first, true);
        changeTo(last, work);
        ASSERT_EQ(std::ssize(clip().steps), last.size());
        for (int place = 0; place < last.size(); ++place) {
            const QString mark = first.contains(last[place]) ? QString::number(last[place]) : "";
            EXPECT_TRUE(outcome()[place].endsWith(QString(" %1 %2/%2").arg(last[place]).arg(mark)))
                << qPrintable(outcome().join(", "));
            EXPECT_EQ(frame(place).offset.x(), nudges.value(frame(place).id));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(EveryForm, Detours,
                         testing::Values(ArtForm::Strip, ArtForm::NumberedFiles, ArtForm::Aseprite,
                                         ArtForm::Atlas));

} // namespace
} // namespace ks::test

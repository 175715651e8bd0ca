// Kills the real editor at random moments of editing and saving, and has the next one recover.
// KINESPRITE_KILLS sets how many times.

#include "editing/document.h"
#include "editing/recovery.h"
#include "project/files/files.h"
#include "project/files/project_file.h"
#include "tests/support/common/paths.h"
#include "tests/support/common/projects.h"
#include "tests/support/common/random_project.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <gtest/gtest.h>

#include <iostream>
#include <tuple>

namespace ks::test {
namespace {

constexpr int kMostLostMilliseconds = 5000;

int wantedKills() {
    const int kills = qEnvironmentVariableIntValue("KINESPRITE_KILLS");
    return kills > 0 ? kills : 5;
}

/// What an editor said that it had done by the time it was killed.
struct Life {
    std::vector<qint64> editTimes;
    int savedEdits = 0;
    bool diedSaving = false;
    qint64 endTime = 0;
};

Life lifeFrom(const QByteArray& reports, qint64 endTime) {
    Life life{.endTime = endTime};
    for (const QByteArray& line : reports.trimmed().split('\n')) {
        life.diedSaving = line.startsWith("saving");
        if (line.startsWith("edited")) {
            life.editTimes.push_back(line.split(' ').last().trimmed().toLongLong());
        } else if (line.startsWith("saved")) {
            life.savedEdits = static_cast<int>(life.editTimes.size());
        }
    }
    return life;
}

/// Gives a project with art all that makes it one of version 2, so that each copy must keep that.
void addEffectsAndCast(Project& project, const QDir& folder) {
    const Id first = project.clips[0]->id;
    const Id second = project.clips[1]->id;
    const Id blast = addTree(
        project, "Effects/blast",
        node(CompositeNode{},
             {node(ClipNode{second}), node(FlashNode{}), node(ShakeNode{}), node(BlendNode{}),
              node(EmitNode{{.count = 20, .spread = 360, .speed = {20, 60}}, {second}, "hand"})}));

    const QString sound = folder.filePath("sounds/step.wav");
    writeFile(sound,
              readFile(sourcePath("tests/released/fixtures/v2/every-effect/sounds/step.wav")));
    project.cues = {{.event = "footstep", .sound = sound}, {"land", second, "hand"}};

    Clip& turning = project.clips.back().edit();
    turning.facings = {0, 90};
    turning.mirrors = true;
    for (Step& step : turning.steps) {
        step.otherFrames = {turning.steps[0].frame};
    }

    const QString shirt = folder.filePath("skins/shirt.png");
    writeFile(shirt, readFile(project.sheets[0]->paths[0]));
    project.slotOrder = QStringList{"body", "shirt"};
    project.skins.emplace_back(Skin{project.takeId(),
                                    "shirt/Red",
                                    "shirt",
                                    {{project.takeId(), project.sheets[0]->id, {shirt}}}});
    project.skins.emplace_back(Skin{
        .id = project.takeId(), .name = "pale", .colors = {{qRgb(0, 0, 0), qRgb(90, 90, 90)}}});
    project.characters.emplace_back(Character{project.takeId(),
                                              "hero",
                                              {{"hit", blast, {}, "hurt"},
                                               {"run", turning.id, {{"speed", 10}}, {}, true},
                                               {"idle", first}},
                                              {{"run", "idle", second}}});
}

class KilledEditor : public testing::Test {
protected:
    KilledEditor() {
        Project project = largeProject(300);
        writeArt(project, m_folder.path());
        addEffectsAndCast(project, m_folder.path());
        saveProject(project, m_path);
        m_first = openFile(m_path).project;
        EXPECT_EQ(std::tie(m_first.cues, m_first.skins, m_first.characters),
                  std::tie(project.cues, project.skins, project.characters));
    }

    ~KilledEditor() override {
        std::cout << m_kills << " kills, " << m_killsWhileSaving << " during a save, "
                  << m_recoveries << " after recovering a copy; " << m_work
                  << " edits kept; at most " << m_mostLost << " ms of work lost\n";
    }

    void startUntitled() {
        Document document;
        const Recovery recovery(document, m_store);
        document.open({.project = m_first, .unsaved = true});
        m_hasCopy = true;
    }

    void liveAndDie(int editsPerSave, int milliseconds) {
        SCOPED_TRACE(m_kills);
        QProcess editor;
        editor.setProcessEnvironment(environment(editsPerSave));
        editor.start(programPath("kinesprite"), m_hasCopy ? QStringList() : QStringList{m_path});
        ASSERT_TRUE(editor.waitForReadyRead(120'000)) << editor.readAllStandardError().data();
        ASSERT_FALSE(editor.waitForFinished(milliseconds)) << editor.readAllStandardError().data();
        editor.kill();
        const qint64 endTime = QDateTime::currentMSecsSinceEpoch();
        editor.waitForFinished();
        judge(lifeFrom(editor.readAllStandardOutput(), endTime));
    }

    int work() const { return m_work; }

    Random random{7};

private:
    QProcessEnvironment environment(int editsPerSave) const {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        variables.insert("XDG_DATA_HOME", m_folder.filePath("data"));
        variables.insert("QT_PLUGIN_PATH", programPath("../tests/plugins"));
        variables.insert("QT_QPA_GENERIC_PLUGINS", QStringLiteral("busy-artist:%1:%2")
                                                       .arg(m_hasCopy ? "recover" : "open")
                                                       .arg(editsPerSave));
        return variables;
    }

    /// How many edits a project holds. Each moves some offsets right, and nothing else may differ.
    int editsIn(Project project) const {
        std::vector<Frame>& frames = project.sheets.at(0).edit().frames;
        const std::vector<Frame>& first = m_first.sheets[0]->frames;
        const int edits = frames.at(0).offset.x() - first[0].offset.x();
        for (std::size_t i = 0; i < first.size(); ++i) {
            if (frames.at(i).offset != first[i].offset) {
                frames[i].offset.rx() -= edits;
            }
        }
        EXPECT_EQ(project, m_first);
        return edits;
    }

    void judge(const Life& life) {
        const int inFile = editsIn(openFile(m_path).project);
        if (life.savedEdits > 0) {
            EXPECT_GE(inFile, m_work + life.savedEdits) << "a finished save was lost";
            EXPECT_LE(editsIn(openFile(backupPath(m_path)).project), inFile);
        }
        Document document;
        Recovery recovery(document, m_store);
        int best = inFile;
        for (const RecoveryCopy& copy : recovery.abandonedCopies()) {
            const int inCopy = editsIn(Recovery::read(copy).project);
            if (inCopy > best || (inCopy == best && copy.projectPath.isEmpty())) {
                best = inCopy;
            } else {
                recovery.decline(copy);
            }
        }
        const int kept = best - m_work;
        ASSERT_GE(kept, 0) << "work from before the last kill was lost";
        ASSERT_LE(kept, std::ssize(life.editTimes) + 1);
        if (kept < std::ssize(life.editTimes)) {
            const qint64 lost = life.endTime - life.editTimes[kept];
            EXPECT_LE(lost, kMostLostMilliseconds);
            m_mostLost = std::max(m_mostLost, lost);
        }
        ++m_kills;
        m_killsWhileSaving += life.diedSaving ? 1 : 0;
        m_recoveries += m_hasCopy ? 1 : 0;
        m_work = best;
        m_hasCopy =
            std::ranges::count(recovery.abandonedCopies(), false, &RecoveryCopy::declined) > 0;
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("game.kinesprite");
    QString m_store = m_folder.filePath("data/Kinesprite/kinesprite/recovery");
    Project m_first;
    bool m_hasCopy = false;
    /// The edits of all the editors so far that have survived.
    int m_work = 0;
    int m_kills = 0;
    int m_killsWhileSaving = 0;
    int m_recoveries = 0;
    qint64 m_mostLost = 0;
};

// Only Linux lets a test move the editor's recovery folder away from the user's own.
#ifdef Q_OS_LINUX
TEST_F(KilledEditor, KeepsASavedProject) {
    for (int kill = 0; kill < wantedKills() - wantedKills() / 5 && !HasFailure(); ++kill) {
        if (kill % 4 == 0) {
            liveAndDie(0, kMostLostMilliseconds + random.between(200, 1200));
        } else {
            liveAndDie(kill % 4 == 2 ? random.between(20, 80) : 1, random.between(0, 2500));
        }
    }
    EXPECT_GT(work(), 0);
}

TEST_F(KilledEditor, KeepsAnUntitledProject) {
    startUntitled();
    for (int kill = 0; kill < std::max(wantedKills() / 5, 1) && !HasFailure(); ++kill) {
        liveAndDie(0, kill % 4 == 0 ? kMostLostMilliseconds + 200 : random.between(0, 2500));
    }
    EXPECT_GT(work(), 0);
}
#endif

} // namespace
} // namespace ks::test

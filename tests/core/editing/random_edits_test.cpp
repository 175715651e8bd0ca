#include "compile/preview.h"
#include "editing/document.h"
#include "project/checks/check.h"
#include "project/edits/clip_edits.h"
#include "project/edits/frame_edits.h"
#include "project/edits/library_edits.h"
#include "project/edits/mount_edits.h"
#include "project/edits/node_edits.h"
#include "project/edits/socket_edits.h"
#include "project/files/project_file.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "tests/support/common/projects.h"
#include "tests/support/common/random_cast.h"

#include <QUndoStack>
#include <gmock/gmock.h>

namespace ks::test {
namespace {

/// Makes one edit of any kind, to things picked at random.
class RandomEditor {
public:
    RandomEditor(Random& random, Project& project) : m_random(random), m_project(project) {}

    void edit() {
        if (frames().size() < 3) {
            addGridSheet(m_project, name(), 4);
        } else if (m_project.clips.empty()) {
            addClip(m_project, name(), some(frames()));
        } else if (m_project.animations.empty()) {
            addAnimation(m_project, name(), m_random.pick(m_project.clips)->id);
        } else {
            constexpr std::array kKinds{&RandomEditor::editOfFrames, &RandomEditor::editOfSteps,
                                        &RandomEditor::editOfNodes, &RandomEditor::editOfItems};
            m_random.pick((this->*m_random.pick(kKinds))())();
        }
    }

private:
    using Choices = std::vector<std::function<void()>>;

    QString name() { return QStringLiteral("name%1").arg(m_random.between(0, 99)); }

    std::vector<Id> frames() const {
        std::vector<Id> all;
        for (const auto& sheet : m_project.sheets) {
            std::ranges::copy(frameIds(*sheet), std::back_inserter(all));
        }
        return all;
    }

    template <class T>
    std::vector<T> some(const std::vector<T>& all) {
        std::vector<T> picked;
        for (int count = m_random.between(1, 3); count > 0 && !all.empty(); --count) {
            picked.push_back(m_random.pick(all));
        }
        return picked;
    }

    Choices editOfFrames() {
        const std::vector<Id> picked = some(frames());
        const Id sheet = m_random.pick(m_project.sheets)->id;
        const QPoint point = m_random.point(8);
        const QRect rect(point + QPoint(8, 8), QSize(12, 10));
        const QString mark = m_random.pick(std::array{"hand", "head", "body"});
        return {[=, this] { addFrame(m_project, sheet, rect); },
                [=, this] { moveFrames(m_project, picked, point); },
                [=, this] { resizeFrame(m_project, picked[0], rect); },
                [=, this] { mergeFrames(m_project, picked); },
                [=, this] { splitFrame(m_project, picked[0], 2, 1); },
                [=, this] { deleteFrames(m_project, {picked[0]}); },
                [=, this] {
                    reslice(m_project, sheet, {Slicing::Mode::Islands},
                            {rect, rect.translated(12, 0), rect.translated(0, 10)});
                },
                [=, this] { nameFrames(m_project, picked, name()); },
                [=, this] { anchorFrames(m_project, picked, m_random.upTo(Anchor::BottomRight)); },
                [=, this] { nudgeFrameOffsets(m_project, picked, point); },
                [=, this] { setSocket(m_project, picked, {mark, point}); },
                [=, this] { removeSocket(m_project, picked, mark); },
                [=, this] { renameSocket(m_project, mark, name()); },
                [=, this] { copySockets(m_project, picked[0], picked); },
                [=, this] { setHitbox(m_project, picked, {mark, rect}); },
                [=, this] { copyHitboxes(m_project, picked[0], picked); }};
    }

    Choices editOfSteps() {
        const Id clip = m_random.pick(m_project.clips)->id;
        const std::vector<int> all = allSteps(*findClip(m_project, clip));
        const std::vector<int> steps = some(all);
        const int place = m_random.between(0, static_cast<int>(all.size()));
        return {[=, this] { insertFrames(m_project, clip, place, some(frames())); },
                [=, this] { moveSteps(m_project, clip, steps, place); },
                [=, this] { duplicateSteps(m_project, clip, steps); },
                [=, this] { reverseSteps(m_project, clip, steps); },
                [=, this] { deleteSteps(m_project, clip, steps); },
                [=, this] { setStepDurations(m_project, clip, steps, m_random.time()); },
                [=, this] { retimeSteps(m_project, clip, steps, m_random.time()); },
                [=, this] { addStepEvent(m_project, clip, steps, name()); }};
    }

    Choices editOfNodes() {
        const Id tree = m_random.pick(m_project.animations)->id;
        std::vector<Id> all;
        forEachNode(findAnimation(m_project, tree)->root,
                    [&](const Node& each) { all.push_back(each.id); });
        const std::vector<Id> picked = some(all);
        const Ticks time = m_random.time();
        const Placement where{m_random.upTo(Placement::Relation::Inside), m_random.pick(all),
                              m_random.oneIn(3) ? time : 0};
        const NodeData container = m_random.pick(std::vector<NodeData>{
            TimedNode{}, DelayedNode{}, SequentialNode{}, CompositeNode{}, RepeatNode{2}});
        return {
            [=, this] { addNode(m_project, tree, randomTree(m_random, m_project, 2), where); },
            [=, this] { moveNode(m_project, tree, picked[0], where); },
            [=, this] { deleteNodes(m_project, tree, picked); },
            [=, this] { duplicateNodes(m_project, tree, picked); },
            [=, this] { wrapNodes(m_project, tree, picked, container); },
            [=, this] { unwrapNode(m_project, tree, picked[0]); },
            [=, this] { muteNodes(m_project, tree, picked, m_random.oneIn(2)); },
            [=, this] { extractAnimation(m_project, tree, picked[0], name()); },
            [=, this] { slideNode(m_project, tree, picked[0], m_random.oneIn(2) ? time : -time); },
            [=, this] { trimNode(m_project, tree, picked[0], time); },
            [=, this] { stretchNode(m_project, tree, picked[0], time); }};
    }

    Choices editOfItems() {
        const Id clip = m_random.pick(m_project.clips)->id;
        const Id tree = m_random.pick(m_project.animations)->id;
        const Id item = m_random.pick(std::array{clip, clip, tree, tree, m_random.pick(frames()),
                                                 m_random.pick(m_project.sheets)->id});
        return {[=, this] { addClip(m_project, name(), some(frames())); },
                [=, this] { renameItem(m_project, item, name()); },
                [=, this] { duplicateItem(m_project, item); },
                [=, this] { moveItem(m_project, item, m_random.between(0, 3)); },
                [=, this] { deleteItems(m_project, {item}); },
                [=, this] { deleteItems(m_project, {tree}); },
                [=, this] { mountOnSocket(m_project, tree, "hand", clip); }};
    }

    Random& m_random;
    Project& m_project;
};

void makeRandomEdit(Document& document, Random& random) {
    const Document::Edit edit = [&](Project& project) { RandomEditor(random, project).edit(); };
    if (random.oneIn(5)) {
        document.beginGesture("Drag");
        document.updateGesture(edit);
        document.updateGesture(edit);
        if (random.oneIn(3)) {
            document.cancelGesture();
        }
        document.commitGesture();
    } else {
        document.edit("Edit", edit);
    }
}

/// Reading the file gives new ids to things that share one, so this finds those too.
void expectSound(const Project& project) {
    for (const Problem& problem : checkProject(project)) {
        EXPECT_EQ(problem.severity, Problem::Severity::Warning) << problem.message.toStdString();
    }
    EXPECT_EQ(projectFromJson(projectToJson(project, {}), {}), project);
    EXPECT_NO_THROW(compilePreview(project, {}));
}

TEST(RandomEdits, UndoToTheFirstProjectAndRedoToTheLast) {
    for (std::uint32_t seed = 0; seed < 7; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Document document;
        document.open({.project = seed < 4 ? randomProject(seed) : randomCast(seed)});
        const QUndoStack& stack = document.undoStack();
        std::vector<Project> projects{document.project()};
        const QByteArray first = projectToJson(projects.front(), {});
        while (stack.count() < 1000 && !HasFailure()) {
            makeRandomEdit(document, random);
            if (stack.count() == std::ssize(projects)) {
                projects.push_back(document.project());
                if (stack.count() % 25 == 0) {
                    expectSound(document.project());
                }
            }
        }
        const QByteArray last = projectToJson(projects.back(), {});
        while (stack.canUndo()) {
            document.undo();
            ASSERT_EQ(document.project(), projects[stack.index()]);
        }
        EXPECT_EQ(projectToJson(document.project(), {}), first);
        EXPECT_FALSE(document.isModified());
        while (stack.canRedo()) {
            document.redo();
            ASSERT_EQ(document.project(), projects[stack.index()]);
        }
        EXPECT_EQ(projectToJson(document.project(), {}), last);
    }
}

} // namespace
} // namespace ks::test

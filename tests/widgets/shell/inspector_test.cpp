#include "project/edits/node_defaults.h"
#include "tests/widgets/shell/shell_test.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/look/node_style.h"

#include <QCheckBox>
#include <QUndoStack>

namespace ks::test {
namespace {

class Inspector : public ShellTest {
protected:
    /// Opens an animation of these nodes side by side, and picks them all.
    void inspect(const std::vector<NodeData>& kinds) {
        std::vector<Id> picked;
        editor.document().edit("Prepare", [&](Project& project, Selection& selection) {
            Node root;
            for (const NodeData& data : kinds) {
                root.children.push_back(node(data));
            }
            const Id animation = addTree(project, uniqueName(project, "nodes"), root);
            for (const Node& child : findAnimation(project, animation)->root.children) {
                picked.push_back(child.id);
            }
            selection.open(animation).pickNodes(picked);
        });
        flushEvents();
    }

    template <class Data>
    const Data& picked(int index = 0) const {
        return std::get<Data>(findNode(editor.project(), editor.selection().nodes.at(index))->data);
    }

    /// Gives the control another value, as the user would. Returns false for what holds none.
    bool change(QWidget& control) {
        const QString name = control.objectName();
        if (const auto* number = qobject_cast<NumberField*>(&control)) {
            const bool hasRoom = number->value() + 7 <= number->maximum();
            editor.type(name, QString::number(qRound(number->value()) + (hasRoom ? 7 : -7)));
        } else if (const auto* box = qobject_cast<ChoiceBox*>(&control)) {
            editor.choose(name, box->itemText((box->currentIndex() + 1) % box->count()));
        } else if (qobject_cast<QCheckBox*>(&control) != nullptr) {
            editor.click(name);
        } else if (control.inherits("QLineEdit")) {
            editor.type(name, "changed");
        } else {
            return false;
        }
        return true;
    }
};

TEST_F(Inspector, EveryFieldOfEveryNodeMakesOneStepThatUndoes) {
    openWalk();
    // Two of these choose which point the other fields show, and the third is a list of ticks.
    const QStringList pickers{"path.waypoint", "tween.key", "emit.plays"};
    QStringList tried;
    for (const NodeData& kind : startingNodes()) {
        inspect({kind});
        EXPECT_EQ(editor.textOf("inspectorTitle"), nodeStyle(kind).name);
        for (QWidget* control : editor.find("inspectorPanel").findChildren<QWidget*>()) {
            const QString name = control->objectName();
            const Project before = editor.project();
            const qsizetype steps = editor.history().size();
            if (!control->isVisible() || !name.contains('.') || pickers.contains(name) ||
                tried.contains(name) || !change(*control)) {
                continue;
            }
            tried << name;
            const bool hasOneChoice = control->property("count") == 1;
            ASSERT_EQ(editor.history().size(), steps + (hasOneChoice ? 0 : 1))
                << name.toStdString();
            editor.document().undoStack().setIndex(static_cast<int>(steps));
            flushEvents();
            EXPECT_TRUE(editor.project() == before) << name.toStdString();
        }
    }
    EXPECT_GE(tried.size(), 45);
}

TEST_F(Inspector, EditsManyNodesAtOnceAndLeavesWhatDiffers) {
    openWalk();
    inspect({PulsateNode{.factor = 2}, PulsateNode{.factor = 3}});
    EXPECT_THAT(editor.textOf("pulsate.factor"), Says(u'\u2014'));
    editor.type("pulsate.period", "30f");
    EXPECT_EQ(picked<PulsateNode>(0), (PulsateNode{2, milliseconds(500)}));
    EXPECT_EQ(picked<PulsateNode>(1), (PulsateNode{3, milliseconds(500)}));
}

TEST_F(Inspector, EditsManyStepsAndRetimesInProportion) {
    openWalk();
    editor.click(editor.onStep(1));
    editor.click(editor.onStep(2), Qt::ShiftModifier);
    editor.type("step.duration", "0.2s");
    editor.type("step.events", "footstep, dust");
    editor.click("step.flipX");
    EXPECT_EQ(clip("walk").steps[2].events, (QStringList{"footstep", "dust"}));
    EXPECT_TRUE(clip("walk").steps[1].flipX);
    EXPECT_FALSE(clip("walk").steps[3].flipX);

    editor.click("inspectWhole");
    EXPECT_THAT(editor.textOf("clip.duration"), Says(u'\u2014'));
    editor.type("clip.total", "300");
    EXPECT_EQ(clip("walk").steps[0].duration, milliseconds(50));
    EXPECT_EQ(clip("walk").steps[1].duration, milliseconds(100));
}

TEST_F(Inspector, PresetsPlaceTheOriginOnEveryPickedFrame) {
    openWalk();
    const std::vector<std::pair<QString, QPoint>> presets{{"topLeft", {0, 0}},
                                                          {"right", {-16, -8}},
                                                          {"bottomCentre", {-8, -16}},
                                                          {"centre", {-8, -8}}};
    for (const auto& [name, offset] : presets) {
        editor.click("anchor." + name);
        EXPECT_EQ(sheet(0).frames[0].offset, offset);
        EXPECT_EQ(sheet(0).frames[3].offset, offset);
        EXPECT_TRUE(editor.find<QAbstractButton>("anchor." + name).isChecked());
    }
    editor.type("frame.xoffset", "1");
    EXPECT_FALSE(editor.find<QAbstractButton>("anchor.centre").isChecked());
    EXPECT_EQ(sheet(1).frames[0].offset, QPoint(-8, -8));
}

TEST_F(Inspector, AddsNamesAndCopiesSocketsAndHitboxes) {
    openWalk();
    editor.click("socket.add");
    editor.type("socket.name", "hand");
    editor.type("socket.angle", "45");
    editor.click("socket.copy");
    editor.chooseInMenu("socket.copyToClip");
    EXPECT_EQ(sheet(0).frames[3].sockets, (std::vector<Socket>{{"hand", {8, 8}, 45}}));

    editor.click("hitbox.add");
    editor.type("hitbox.w", "5");
    EXPECT_EQ(sheet(0).frames[0].hitboxes.at(0).rect, QRect(4, 4, 5, 8));
    editor.press(".");
    editor.click("hitbox.addHere");
    EXPECT_EQ(sheet(0).frames[1].hitboxes.size(), 1U);
    editor.click("hitbox.delete");
    EXPECT_TRUE(sheet(0).frames[1].hitboxes.empty());
    EXPECT_EQ(sheet(0).frames[0].hitboxes.size(), 1U);
}

TEST_F(Inspector, OffersToPlayALoopingChildOnce) {
    openWalk();
    inspect({attachingNode(editor.project(), editor.idOf("walk"))});
    editor.choose("attach.removeParent", "At frame");
    EXPECT_THAT(editor.textOf("attach.note"), Says("vanishes"));
    editor.click("attach.playOnce");
    EXPECT_EQ(clip("walk").passes, 1);
    EXPECT_EQ(picked<AttachNode>().orphan, OrphanRule::Release);
    EXPECT_FALSE(editor.shows("attach.playOnce"));
    EXPECT_FALSE(editor.shows("attach.note"));
}

TEST_F(Inspector, AMarkerKeepsItsMomentInAnotherUnit) {
    openWalk();
    inspect({AttachNode{.plays = editor.idOf("boom"), .release = Marker{Marker::Unit::Frame, 3}}});
    editor.choose("attach.release", "At time");
    EXPECT_EQ(editor.textOf("attach.releaseTime"), "150ms");
    editor.type("attach.releaseTime", "60");
    editor.choose("attach.release", "At frame");
    EXPECT_EQ(editor.textOf("attach.releaseFrame"), "1");
}

TEST_F(Inspector, RefusesALinkThatWouldMakeACycle) {
    openWalk();
    inspect({UseNode{editor.idOf("hit")}});
    editor.open("hit");
    editor.click(
        editor.onRow(editor.project().animations[0]->root.children[1].id, milliseconds(100)));
    editor.choose("attach.plays", "nodes");
    EXPECT_THAT(editor.textOf("warningText"), Says("without end"));
    EXPECT_EQ(editor.textOf("attach.plays"), "boom");
}

TEST_F(Inspector, NonsenseLeavesTheValue) {
    openWalk();
    for (const char* text : {"5 parsecs", "1e999", "-5ms", ""}) {
        editor.type("clip.duration", text);
        EXPECT_EQ(editor.textOf("clip.duration"), "100ms") << text;
    }
    EXPECT_THAT(editor.history(), testing::IsEmpty());
}

TEST_F(Inspector, DeleteTakesAMarkThatWasPickedHereAndLeavesItsClip) {
    openWalk();
    editor.click("socket.add");
    ASSERT_EQ(sheet(0).frames[0].sockets.size(), 1U);
    editor.press("Del");
    EXPECT_FALSE(editor.shows("deleteBox"));
    EXPECT_EQ(editor.project().clips.size(), 2U);
    EXPECT_TRUE(sheet(0).frames[0].sockets.empty());
}

} // namespace
} // namespace ks::test

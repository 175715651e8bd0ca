#include "editing/opened_file.h"
#include "project/checks/check.h"
#include "project/queries/lookup.h"
#include "tests/support/driver/editor_test.h"
#include "tests/support/driver/preset_places.h"

#include <QUrl>
#include <QtMath>

#include <algorithm>

namespace ks::test {
namespace {

/// Counts clicks, drags, drops and keys. Nothing is typed.
class PlaneDiesWell : public EditorTest {
protected:
    static constexpr Ticks kHit = milliseconds(500);

    void flyThePlane() {
        editor.dropFiles({copyArt("quickfire/plane.png")});
        editor.press("Return");
        editor.press("Ctrl+Shift+N");
        editor.press("Return");
        editor.click("tool.path");
        turnWheel(editor.onCanvas({}), -1);
        editor.click(editor.onCanvas({160, 0}));
        editor.click(editor.onRuler(kHit));
        actions += 8;
    }

    void addEffects() {
        const QPointF engine = plane().spriteToWorld.map(QPointF(16, -4));
        dragAndDrop(showPreset(editor, "Explosion"), editor.onCanvas(engine));
        actions += 2;
        for (const char* preset : {"Debris", "Sparks", "Smoke trail"}) {
            editor.click(showPreset(editor, preset));
            actions += 2;
        }
        QMimeData sound;
        sound.setUrls({QUrl::fromLocalFile(copyArt("quickfire/sounds/boom.wav"))});
        drop(sound, editor.onRow(editor.selection().node(), kHit));
        editor.settle();
        ++actions;
    }

    StageActor plane() const { return editor.playback().stage()->actors().front(); }

    /// The first piece of that clip, at a time after the hit.
    ks_actor_state pieceAt(int ms, const char* clip) const {
        editor.playback().seek(kHit + milliseconds(ms));
        const Stage& stage = *editor.playback().stage();
        const int index = ks_pack_find(stage.pack().pack.get(), KS_KIND_CLIP, clip);
        for (const StagePiece& piece : stage.pieces()) {
            if (piece.state.clip == index) {
                return piece.state;
            }
        }
        throw InputError(QString("No piece shows %1.").arg(clip));
    }

    void watchTheBlast() const {
        const ks_actor_state fireball = pieceAt(0, "effects/fireball");
        EXPECT_EQ(fireball.blend, KS_BLEND_ADD);
        EXPECT_NEAR(fireball.x, plane().state.x + 16, 0.01);
        EXPECT_NEAR(fireball.y, plane().state.y - 4, 0.01);
        const ks_color flash = plane().state.flash;
        EXPECT_EQ(qRgba(flash.r, flash.g, flash.b, flash.a), 0xFFFFFFFF);

        float jolt = 0;
        for (int ms = 0; ms < 200; ms += 35) {
            editor.playback().seek(kHit + milliseconds(ms));
            jolt = std::max(jolt, std::abs(plane().state.y));
        }
        EXPECT_GT(jolt, 0.5);
    }

    void watchThePieces() const {
        const ks_actor_state spark = pieceAt(100, "effects/spark");
        const double way = qRadiansToDegrees(std::atan2(spark.velocity_y, spark.velocity_x));
        EXPECT_NEAR(std::remainder(spark.rotation - way, 360), 0, 0.5);

        const ks_actor_state thrown = pieceAt(100, "effects/debris");
        const ks_actor_state falling = pieceAt(700, "effects/debris");
        EXPECT_GT(falling.velocity_y, std::max(thrown.velocity_y, 0.0F));
        EXPECT_NE(falling.rotation, thrown.rotation);
        EXPECT_EQ(falling.frame, thrown.frame);

        EXPECT_LT(pieceAt(700, "effects/puff").x, 60);
        EXPECT_GT(plane().state.x, 140);
    }

    void hearTheBang() const {
        ASSERT_EQ(editor.project().cues.size(), 1U);
        const Cue& cue = editor.project().cues.front();
        EXPECT_EQ(cue.sound, path("boom.wav"));
        const auto events = editor.playback().makeStage()->advanceTo(2 * kHit);
        const auto bang = std::ranges::find(events, cue.event, &StageEvent::name);
        ASSERT_NE(bang, events.end());
        EXPECT_EQ(bang->time, kHit);
    }

    int actions = 0;
};

TEST_F(PlaneDiesWell, WithPresetsAndADroppedSound) {
    flyThePlane();
    addEffects();
    editor.press("Ctrl+S");
    editor.chooseFile(path("plane.kinesprite"));
    actions += 2;
    EXPECT_LE(actions, 20);

    watchTheBlast();
    watchThePieces();
    hearTheBang();

    const OpenedFile saved = openFile(path("plane.kinesprite"));
    for (const Problem& problem : checkProject(saved.project, saved.art)) {
        ADD_FAILURE() << problem.message.toStdString();
    }
    for (const auto& sheet : saved.project.sheets) {
        EXPECT_TRUE(sheet->paths.front().startsWith(path({}))) << sheet->name.toStdString();
    }
}

} // namespace
} // namespace ks::test

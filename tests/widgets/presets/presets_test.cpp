#include "editing/opened_file.h"
#include "editing/presets/preset_shelf.h"
#include "project/checks/check.h"
#include "project/files/file_copies.h"
#include "project/files/files.h"
#include "project/queries/lookup.h"
#include "tests/support/common/outline.h"
#include "tests/support/common/projects.h"
#include "tests/support/driver/editor_test.h"
#include "tests/support/driver/preset_places.h"
#include "widgets/presets/preset_gallery.h"

#include <QStandardPaths>
#include <gmock/gmock.h>

namespace ks::test {
namespace {

constexpr std::array kBuiltIn{"Hit",  "Explosion", "Sparks",     "Smoke trail",
                              "Dust", "Debris",    "Afterimage", "Pickup"};

class Presets : public EditorTest {
protected:
    Presets() { QDir(ownFolder()).removeRecursively(); }

    static QString ownFolder() {
        return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/presets";
    }

    /// The clip "hero" stands on its position, and the animation "idle" shows it.
    static Project heroProject(int size = 40) {
        Project project;
        const Id frame = addGridSheet(project, "hero", 1, {size, size}).front();
        editFrame(project, frame).offset = {-size / 2, -size};
        const Id hero = project.takeId();
        project.clips.emplace_back(Clip{.id = hero, .name = "hero", .steps = {{.frame = frame}}});
        addTree(project, "idle", node(CompositeNode{}, {node(ClipNode{hero})}));
        return project;
    }

    void openHero(int size = 40) {
        openProject(heroProject(size));
        editor.open("idle");
        editor.playback().pause();
        editor.playback().seek(0);
    }

    void add(const QString& preset) { editor.click(showPreset(editor, preset)); }
    PresetGallery& gallery() const { return editor.find<PresetGallery>("presetGallery"); }
    std::string tree() const { return outline(editor.project(), editor.selection().subject); }
    EmitNode firstEmit() const {
        const Id id = nodeNamed(editor.project(), editor.selection().subject, "Emit");
        return std::get<EmitNode>(findNode(editor.project(), id)->data);
    }

    /// Saves "Zap": a Flash, and 100 ms later an event whose cue plays a clip and a sound. Then its
    /// art and its sound go.
    void saveZap() {
        Project project = heroProject();
        const Id bolt = addFlipbook(project, "bolt", 3, milliseconds(50), 1);
        project.cues = {
            {.event = "zap", .plays = bolt, .sound = copyArt("quickfire/sounds/shot.wav")},
            {.event = "unrelated", .plays = bolt}};
        const Id zap =
            addTree(project, "zap",
                    node(CompositeNode{},
                         {node(ClipNode{project.clips.front()->id}),
                          node(DelayedNode{milliseconds(300)}, {node(FlashNode{})}),
                          node(DelayedNode{milliseconds(400)}, {node(EventNode{"zap"})})}));
        openProject(project);
        editor.open("zap");
        editor.document().setSelection(
            Selection(editor.selection())
                .pickNodes({nodeNamed(project, zap, "Flash"), nodeNamed(project, zap, "Event")}));
        nameThePreset("Zap");
    }

    void nameThePreset(const QString& name) {
        editor.run("effects.save");
        typeText(name);
        editor.press("Return");
    }
};

TEST_F(Presets, EachPlaysInTheGalleryAndIsOneUndoStep) {
    openHero();
    const Project before = editor.project();
    editor.run("effects.add");
    ASSERT_EQ(gallery().count(), std::ssize(kBuiltIn));
    for (int row = 0; const char* name : kBuiltIn) {
        SCOPED_TRACE(name);
        const Place place = showPreset(editor, name);
        const auto thumbnailAt = [&](int ms) {
            gallery().holdAt(milliseconds(ms));
            return gallery().item(row)->icon().pixmap(gallery().iconSize()).toImage();
        };
        EXPECT_NE(thumbnailAt(0), thumbnailAt(500));
        editor.click(place);
        EXPECT_TRUE(editor.shows("nodeView"));
        EXPECT_TRUE(checkProject(editor.project(), editor.document().art()).empty());
        const std::unique_ptr<Stage> stage = editor.playback().makeStage();
        stage->seek(milliseconds(150));
        EXPECT_FALSE(stage->pieces().empty());
        stage->seek(3 * kTicksPerSecond);
        EXPECT_TRUE(stage->pieces().empty());
        editor.press("Ctrl+Z");
        EXPECT_EQ(editor.project(), before);
        ++row;
    }
    EXPECT_FALSE(QFileInfo::exists(path("effects")));
}

TEST_F(Presets, StartAtThePlayheadOrMakeAnAnimationOfAClip) {
    openHero();
    editor.click(editor.onRuler(milliseconds(500)));
    add("Debris");
    EXPECT_THAT(tree(), testing::StartsWith("Composite(Clip:hero Delayed:500ms(Emit"));
    editor.open("hero");
    add("Smoke trail");
    EXPECT_EQ(editor.selection().subject, editor.idOf("hero_smoke_trail"));
    EXPECT_THAT(tree(), testing::StartsWith("Composite(Clip:hero Repeat"));
}

TEST_F(Presets, SuitSpritesOfAnySize) {
    const std::vector<Preset> presets = loadPresets(":/samples/presets").presets;
    for (const int size : {8, 16, 32, 64, 128, 512}) {
        SCOPED_TRACE(size);
        Project project = heroProject(size);
        const ArtLibrary art = paintArt(project);
        const auto added = [&](const char* name) {
            const Id id = addPreset(project, art, *std::ranges::find(presets, name, &Preset::name),
                                    {project.animations.front()->id});
            return std::get<EmitNode>(findNode(project, id)->children.back().data);
        };
        const EmitNode fireball = added("Explosion");
        const Frame& frame =
            *findFrame(project, findClip(project, fireball.plays[0])->steps[0].frame);
        EXPECT_NEAR(frame.rect.width() * fireball.size.most / size, 2, 0.8);
        EXPECT_EQ(pointOf(fireball.offset), QPointF(0, -size / 2.0));
        EXPECT_NEAR(added("Dust").offset.y, 0, 1 + 0.1 * size);
    }
}

TEST_F(Presets, BringTheirArtOnceAndSaveItBesideTheProject) {
    openHero();
    writeFile(path("effects/puff.png"), "the artist's own");
    add("Dust");
    add("Smoke trail");
    editor.press("Ctrl+S");
    add("Dust");
    ASSERT_EQ(editor.project().sheets.size(), 2U);
    EXPECT_EQ(editor.project().clips.size(), 2U);
    EXPECT_EQ(readFile(path("effects/puff.png")), "the artist's own");

    // What came before the save follows the file too.
    editor.press("Ctrl+Z");
    EXPECT_FALSE(editor.document().isModified());
    editor.press("Ctrl+Z");
    EXPECT_EQ(editor.project().sheets[1]->paths, QStringList{path("effects-2/puff.png")});

    const QTemporaryDir elsewhere;
    copyWithoutReplacing(filesBelow(path({})), path({}), elsewhere.path());
    const OpenedFile moved = openFile(elsewhere.filePath("project.kinesprite"));
    EXPECT_EQ(moved.project.sheets[1]->paths.front(), elsewhere.filePath("effects-2/puff.png"));
    EXPECT_TRUE(moved.warnings.isEmpty());
}

TEST_F(Presets, GoWhereTheyAreDropped) {
    openHero();
    dragAndDrop(showPreset(editor, "Dust"), editor.onCanvas({12, -30}));
    EXPECT_EQ(pointOf(firstEmit().offset), QPointF(12, -30));
    EXPECT_EQ(editor.history(), QStringList{"Add Dust"});
}

TEST_F(Presets, HoldThePreviewStillWhileTheyAreDragged) {
    openHero();
    editor.playback().play();
    const Place dust = showPreset(editor, "Dust");
    std::optional<bool> playedAtDrop;
    const QObject listener;
    QObject::connect(&gallery(), &PresetGallery::chosen, &listener,
                     [&] { playedAtDrop = editor.playback().isPlaying(); });
    dragAndDrop(dust, editor.onCanvas({}));
    EXPECT_EQ(playedAtDrop, false);
    EXPECT_TRUE(editor.playback().isPlaying());
}

TEST_F(Presets, OfTheArtistsOwnCarryTheirArtAndSoundsAndOutliveDeletion) {
    saveZap();
    ASSERT_TRUE(QFile::remove(path("bolt.png")) && QFile::remove(path("shot.wav")));
    editor.run("file.new");
    editor.dropFiles({copyArt("quickfire/plane.png")});
    editor.open("plane");
    add("Zap");
    EXPECT_THAT(tree(), testing::HasSubstr("Composite(Flash Delayed:100ms(Event"));

    rightClick(showPreset(editor, "Zap"));
    editor.chooseInMenu("Delete Preset…");
    editor.click("delete");
    EXPECT_EQ(gallery().count(), std::ssize(kBuiltIn));
    EXPECT_TRUE(filesBelow(ownFolder()).isEmpty());

    editor.document().saveAs(path("plane.kinesprite"));
    const OpenedFile saved = openFile(path("plane.kinesprite"));
    ASSERT_EQ(saved.project.cues.size(), 1U);
    EXPECT_EQ(nameOf(saved.project, saved.project.cues[0].plays), "bolt");
    EXPECT_EQ(saved.project.cues[0].sound, path("effects/shot.wav"));
    EXPECT_THAT(filesBelow(path("effects")),
                testing::UnorderedElementsAre(path("effects/shot.wav"), path("effects/bolt.png")));
}

TEST_F(Presets, RefuseANameThatIsTakenOrCannotBeAFolder) {
    saveZap();
    const QStringList files = filesBelow(ownFolder());
    for (const auto& [name, reason] :
         {std::pair{"Zap", "already have"}, {"../Zap", "its folder"}}) {
        nameThePreset(name);
        EXPECT_THAT(editor.textOf("errorBox").toStdString(), testing::HasSubstr(reason));
        editor.click("ok");
    }
    EXPECT_EQ(filesBelow(ownFolder()), files);
}

TEST_F(Presets, ThatAreDamagedAreNamedAndLeftOut) {
    saveZap();
    ASSERT_TRUE(QFile::remove(ownFolder() + "/Zap/effects/bolt.png"));
    writeFile(ownFolder() + "/Cut/preset.kinesprite", "{\"form");
    const PresetShelf shelf = loadPresets(":/samples/presets");
    EXPECT_EQ(shelf.presets.size(), kBuiltIn.size());
    ASSERT_EQ(shelf.warnings.size(), 2);
    EXPECT_TRUE(shelf.warnings[0].contains("Cut/preset.kinesprite"));
    EXPECT_TRUE(shelf.warnings[1].contains("bolt.png"));
}

} // namespace
} // namespace ks::test

#include "tests/core/formats/import/import_fixture.h"

namespace ks::test {
namespace {

/// What Aseprite's export options make of its JSON. Entry N shows pixel N of the page.
class AsepriteJson : public ImportFixture {
protected:
    static QString tag(const QString& name, int from, int to, const QString& more = {}) {
        return QString(R"({"name": "%1", "from": %2, "to": %3%4})")
            .arg(name)
            .arg(from)
            .arg(to)
            .arg(more);
    }

    static QString slice(const QString& name, int frame = 0) {
        return QString(
                   R"({"name": "%1", "keys": [{"frame": %2, "bounds": {"x": 0, "y": 0, "w": 1, "h": 1}}]})")
            .arg(name)
            .arg(frame);
    }

    /// Default names, with this stem and each of the numbers.
    static QStringList run(const QString& stem, const QList<int>& numbers) {
        QStringList names;
        for (const int number : numbers) {
            names << stem + ' ' + QString::number(number) + ".aseprite";
        }
        return names;
    }

    QStringList clipsOf(const QStringList& names, const QStringList& tags,
                        const QString& meta = {}) {
        writePicture("page.png", QString(names.size(), 'R'));
        QStringList entries;
        for (const QString& name : names) {
            entries
                << QString(
                       R"({"filename": "%2", "frame": {"x": %1, "y": 0, "w": 1, "h": 1}, "duration": 50})")
                       .arg(entries.size())
                       .arg(name);
        }
        const QString text = R"({"frames": [)" + entries.join(',') +
                             R"(], "meta": {"app": "https://www.aseprite.org/", "version": ")" +
                             version + R"(", "image": "page.png", "frameTags": [)" +
                             tags.join(',') + ']' + meta + "}}";
        import({write("sheet.json", text.toUtf8())});
        return clips();
    }

    QStringList hitboxes() const {
        QStringList names;
        for (const Frame& each : project.sheets.at(0)->frames) {
            names << (each.hitboxes.empty() ? "-" : each.hitboxes[0].name);
        }
        return names;
    }

    QString version = "1.3.7-x64";
};

TEST_F(AsepriteJson, OneTagBringsOnlyItsOwnClipAndTheSlicesOfItsFrames) {
    EXPECT_THAT(clipsOf(run("imp #walk", {0, 1, 2}),
                        {tag("idle", 0, 1), tag("walk", 2, 4, R"(, "direction": "reverse")")},
                        R"(, "slices": [)" + slice("fist", 3) + ']'),
                ElementsAre("walk: 0 1 2"));
    EXPECT_EQ(clip().direction, Direction::Reverse);
    EXPECT_THAT(hitboxes(), ElementsAre("-", "fist", "fist"));
    EXPECT_THAT(warnings, IsEmpty());
    EXPECT_THAT(clipsOf({"walk_1", "walk_2", "walk_3"}, {tag("idle", 0, 1), tag("walk", 2, 4)}),
                ElementsAre("walk: 0 1 2"));
}

TEST_F(AsepriteJson, SplitTagsMayOverlapRepeatANameOrHoldOneFrame) {
    const QStringList names = run("imp #all", {0, 1, 2}) + run("imp #hit", {0, 1}) +
                              QStringList{"imp #pose 2.aseprite"} + run("imp #hit", {0, 1});
    EXPECT_THAT(
        clipsOf(names, {tag("all", 1, 3), tag("hit", 2, 3), tag("pose 2", 5, 5), tag("hit", 7, 8)}),
        ElementsAre("all: 0 1 2", "hit: 3 4", "pose 2: 5", "hit_2: 6 7"));
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(AsepriteJson, SplitLayersGiveAClipForEachLayer) {
    const QStringList tags{tag("idle", 0, 0), tag("walk", 1, 2)};
    EXPECT_THAT(clipsOf(run("imp (body)", {0, 1, 2}) + run("imp (cape)", {1}), tags),
                ElementsAre("idle (body): 0", "walk (body): 1 2", "walk (cape): 3"));
    EXPECT_THAT(warnings, IsEmpty());
    EXPECT_THAT(clipsOf(run("imp (body) #walk", {0, 1}) + run("imp (cape) #walk", {0, 1}), tags),
                ElementsAre("walk (body): 0 1", "walk (cape): 2 3"));
    EXPECT_THAT(clipsOf({"body-0", "body-1", "cape-0", "cape-1"}, {tag("walk", 0, 1)},
                        R"(, "layers": [{"name": "body"}, {"name": "cape"}])"),
                ElementsAre("walk (body): 0 1", "walk (cape): 2 3"));
}

TEST_F(AsepriteJson, IgnoreEmptyShiftedTheTagsOnlyInOldVersions) {
    const QStringList names = run("imp", {1, 3, 4, 5});
    for (const char* recent : {"1.2.35", "1.3-beta15", "1.3-rc4", "1.3.15", "1.x-dev"}) {
        version = recent;
        EXPECT_THAT(clipsOf(names, {tag("idle", 0, 3), tag("walk", 4, 5)}),
                    ElementsAre("idle: 0 1", "walk: 2 3"))
            << recent;
    }
    for (const char* old : {"1.2.34.1", "1.3-beta14-x64"}) {
        version = old;
        EXPECT_THAT(clipsOf(names, {tag("idle", 0, 1), tag("walk", 2, 3)}),
                    ElementsAre("idle: 0 1", "walk: 2 3"))
            << old;
    }
}

TEST_F(AsepriteJson, EachOfSeveralSpritesGetsItsOwnTags) {
    const QStringList names =
        run("imp", {0, 1, 2}) + QStringList{"coin.aseprite"} + run("bat", {0, 1});
    EXPECT_THAT(clipsOf(names, {tag("idle", 0, 1), tag("hit", 2, 2), tag("fly", 0, 1)}),
                ElementsAre("idle: 0 1", "hit: 2", "coin: 3", "fly: 4 5"));
    EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(AsepriteJson, ATagThatFitsSeveralSpritesGivesAWarningUnlessItsNameTells) {
    const QStringList names = run("imp", {0, 1}) + run("bat", {0, 1});
    EXPECT_THAT(clipsOf(names, {tag("bat_fly", 0, 1)}), ElementsAre("imp: 0 1", "bat_fly: 2 3"));
    EXPECT_THAT(warnings, IsEmpty());
    clipsOf(names, {tag("fly", 0, 1)});
    EXPECT_THAT(warnings, ElementsAre(Says("whose each tag is")));
}

TEST_F(AsepriteJson, SlicesOfSeveralSpritesAreMatchedUpOrLeftOut) {
    const auto slicesOf = [&](const QStringList& slices) {
        clipsOf({"imp.aseprite", "bat.aseprite"}, {}, R"(, "slices": [)" + slices.join(',') + ']');
        return hitboxes();
    };
    EXPECT_THAT(slicesOf({slice("body"), slice("body")}), ElementsAre("body", "body"));
    EXPECT_THAT(warnings, IsEmpty());
    EXPECT_THAT(slicesOf({slice("feet"), slice("claws")}), ElementsAre("feet", "claws"));
    EXPECT_THAT(warnings, ElementsAre(Says("one each")));
    EXPECT_THAT(slicesOf({slice("feet")}), ElementsAre("-", "-"));
    EXPECT_THAT(warnings, ElementsAre(Says("left out")));
}

TEST_F(AsepriteJson, NamesInTheArtistsOwnFormatLeaveTheTagsAsTheyAre) {
    const QStringList tags{tag("idle", 0, 1), tag("walk", 2, 3)};
    for (const QStringList& names :
         QList<QStringList>{{"idle:0", "idle:1", "walk:2", "walk:3"},
                            {"idle_0", "idle_1", "walk_0", "walk_1"},
                            {"f001", "f002", "f003", "f004"},
                            {"imp_idle_0", "imp_idle_1", "imp_idle_2", "imp_idle_3"},
                            {"a", "b", "c", "d"}}) {
        EXPECT_THAT(clipsOf(names, tags), ElementsAre("idle: 0 1", "walk: 2 3"))
            << qPrintable(names[0]);
        EXPECT_THAT(warnings, IsEmpty());
    }
}

TEST_F(AsepriteJson, UserDataMayHoldRawLineBreaks) {
    EXPECT_THAT(clipsOf(run("imp", {0, 1}),
                        {tag("idle", 0, 1, ", \"data\": \"say \\\"hi\\\"\r\n\tthen go\"")}),
                ElementsAre("idle: 0 1"));
}

} // namespace
} // namespace ks::test

namespace Kinesprite.Tests;

/// <summary>Plays hashesOfWholeScene of tests/support/meddler/scenes.cpp through the package.</summary>
internal static class SceneTests
{
    public static void GivesTheRecordedHashes() => ExpectHashes(
        Fixtures.InCheckout("tests/released/fixtures/v1/every-option/every-option.kspack"),
        Fixtures.InCheckout("tests/released/fixtures/scene-hashes.txt"));

    public static void AgreesWithTheNativeProgramOnEffects() =>
        ExpectHashes(Fixtures.Named("quickfire.kspack"), Fixtures.Named("quickfire.hashes.txt"));

    public static void AgreesWithTheNativeProgramOnCharacters() =>
        ExpectHashes(Fixtures.Named("adventurer.kspack"), Fixtures.Named("adventurer.hashes.txt"));

    /// <summary>The two worlds share their pack between two threads.</summary>
    private static void ExpectHashes(string packPath, string hashesPath)
    {
        using var pack = Pack.Load(packPath);
        Task<ulong> snapped = Task.Run(() => HashOfScene(pack, snapsToPixels: true));
        ulong plain = HashOfScene(pack, snapsToPixels: false);
        Expect.Equal(File.ReadAllText(hashesPath), $"plain {plain}\nsnapped {snapped.Result}\n");
    }

    private static ulong HashOfScene(Pack pack, bool snapsToPixels)
    {
        using var world = new World(pack, new() { SnapToPixels = snapsToPixels, LifeEvents = true });
        var game = new Meddler(pack, world, 2);
        var record = new Record(pack, world);
        for (int count = 0; count < 300; ++count)
        {
            game.Spawn("endless-repeat");
            game.Spawn();
        }
        for (int frame = 0; frame < 120; ++frame)
        {
            for (int count = 0; count < 6; ++count)
            {
                game.Spawn();
            }
            for (int count = 0; count < 40; ++count)
            {
                record.AddResult(game.Meddle());
            }
            world.Advance(game.AnyStep());
            record.AddEvents();
            record.AddQuads(world.Draw().Quads);
            record.AddView(world.DrawView(new Box(-100, -80, 120, 60), (Passes)(1 + frame % 3)));
            if (frame % 10 == 0)
            {
                record.AddActors();
                world.Restore(world.Save());
                record.AddResult(0);
            }
        }
        return record.Hash;
    }
}

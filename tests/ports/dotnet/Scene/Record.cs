namespace Kinesprite.Tests;

/// <summary>tests/support/meddler/record.cpp: the hash of all that a game has seen of a world.</summary>
internal sealed class Record(Pack pack, World world)
{
    private readonly List<float> measures = [];
    private readonly List<float> shades = [];
    private readonly Dictionary<ulong, int> actorNumbers = new() { [0] = 0 };
    private readonly Dictionary<PlayId, int> playNumbers = new() { [PlayId.None] = 0 };
    private ulong hashOfFacts = 0xcbf29ce484222325;

    public ulong Hash => measures.Concat(shades).Aggregate(
        hashOfFacts, (hash, number) => Mixed(hash, number == 0 ? 0 : BitConverter.SingleToUInt32Bits(number)));

    public void AddResult(int result) => AddText($"{result}");

    public void AddEvents()
    {
        foreach (WorldEvent seen in world.Events)
        {
            AddFacts(
                "event", (int)seen.Type, seen.Layer, seen.Time.Count, seen.Name, seen.Value,
                NumberOf(seen.Actor), seen.User, NumberOf(seen.Other), seen.OtherUser);
        }
        foreach (WorldEvent seen in world.Events)
        {
            WorldEventSource source = seen.Source!.Value;
            AddFacts("source", NumberIn(playNumbers, source.Play), NumberOf(source.Root), source.RootUser);
        }
    }

    public void AddQuads(ReadOnlySpan<Quad> quads)
    {
        AddFacts("quads", quads.Length);
        foreach ((Vertex first, Vertex second, Vertex third, Vertex fourth) in quads)
        {
            foreach ((Vector2 position, Vector2 uv, _) in (ReadOnlySpan<Vertex>)[first, second, third, fourth])
            {
                Measure(position.X, position.Y);
                Measure(uv.X, uv.Y);
            }
            AddTint(first.Color);
        }
    }

    public void AddView(View view)
    {
        AddQuads(view.Quads);
        foreach (QuadSource source in view.Sources)
        {
            AddFacts("of", NumberOf(world.ActorOf(source.ActorId)));
            measures.Add(source.Depth);
            if (source.Flash.A != 0)
            {
                AddTint(source.Flash);
            }
        }
        foreach (Batch batch in view.Batches)
        {
            AddFacts("batch", batch.Page.Index, batch.FirstQuad, batch.QuadCount);
        }
    }

    public void AddActors()
    {
        foreach (Actor actor in world.GetActors())
        {
            AddPose(actor, actor.State);
            AddDoings(actor, actor.State);
        }
        foreach (Actor actor in world.GetActors())
        {
            ActorState state = actor.State;
            for (int layer = 0; layer < Actor.LayerCount; ++layer)
            {
                AddFacts("play", NumberIn(playNumbers, state.Layer(layer).Play));
            }
            Measure(state.Moved.X, state.Moved.Y);
        }
    }

    private static ulong Mixed(ulong hash, uint value) => (hash ^ value) * 0x100000001b3;

    private static int NumberIn<T>(Dictionary<T, int> numbers, T key)
        where T : notnull
    {
        numbers.TryAdd(key, numbers.Count);
        return numbers[key];
    }

    private int NumberOf(Actor? actor) => NumberIn(actorNumbers, actor?.Id ?? 0);

    private void AddPose(Actor actor, ActorState state)
    {
        AddFacts(
            "actor", NumberOf(actor), NumberOf(state.Parent), state.IsAttached, state.User,
            actor.GetChildren().Length, state.FlipX, state.FlipY, state.IsVisible,
            state.Frame >= 0 ? pack.Frames[state.Frame] : null,
            state.Clip >= 0 ? pack.Clips[state.Clip] : null, state.Step);
        Measure(state.Position.X, state.Position.Y);
        Measure(state.Velocity.X, state.Velocity.Y);
        measures.Add(state.Rotation < -179.9F ? state.Rotation + 360 : state.Rotation);
        Measure(state.Scale.X, state.Scale.Y);
        Measure(state.Bounds.Left, state.Bounds.Top);
        Measure(state.Bounds.Right, state.Bounds.Bottom);
        AddTint(state.Tint);
    }

    private void AddDoings(Actor actor, ActorState state)
    {
        for (int layer = 0; layer < Actor.LayerCount; ++layer)
        {
            if (state.Layer(layer) is (string playing, Ticks time, _))
            {
                AddFacts(" plays", layer, playing, time.Count);
            }
        }
        if (state.Character != null)
        {
            AddFacts(" is", state.Character, state.CharacterState, state.IsBridging);
        }
        if (actor.TryGetSocket("hand", out Socket socket))
        {
            AddFacts(" socket", socket.IsBehind);
            Measure(socket.Position.X, socket.Position.Y);
        }
        foreach (Hitbox hitbox in actor.GetHitboxes())
        {
            AddFacts(" hitbox", hitbox.Name);
            Measure(hitbox.Corners.TopRight.X, hitbox.Corners.TopRight.Y);
        }
    }

    private void Measure(float first, float second)
    {
        measures.Add(first);
        measures.Add(second);
    }

    private void AddTint(Rgba tint) => shades.AddRange((ReadOnlySpan<float>)[tint.R, tint.G, tint.B, tint.A]);

    private void AddFacts(params object?[] facts) =>
        AddText(string.Join(' ', facts.Select(fact => fact is bool isSo ? isSo ? 1 : 0 : fact ?? "-")) + '\n');

    private void AddText(string text)
    {
        foreach (byte letter in System.Text.Encoding.UTF8.GetBytes(text))
        {
            hashOfFacts = Mixed(hashOfFacts, letter);
        }
    }
}

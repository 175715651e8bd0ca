using System.Runtime.InteropServices;

namespace Kinesprite;

/// <summary>What <see cref="World.Draw"/> gives. The world's next draw writes over it.</summary>
public readonly ref struct DrawList
{
    internal DrawList(ReadOnlySpan<Quad> quads, ReadOnlySpan<Batch> batches)
    {
        Quads = quads;
        Batches = batches;
    }

    /// <summary>The quads, from back to front.</summary>
    public ReadOnlySpan<Quad> Quads { get; }

    /// <summary>The same memory as four vertices for each quad.</summary>
    public ReadOnlySpan<Vertex> Vertices => MemoryMarshal.Cast<Quad, Vertex>(Quads);

    /// <summary>The draw calls, in order.</summary>
    public ReadOnlySpan<Batch> Batches { get; }
}

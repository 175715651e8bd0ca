using System.Runtime.InteropServices;

namespace Kinesprite;

/// <summary>What <see cref="World.DrawView"/> gives. The world's next draw writes over it.</summary>
public readonly ref struct View
{
    internal View(ReadOnlySpan<Quad> quads, ReadOnlySpan<QuadSource> sources, ReadOnlySpan<Batch> batches)
    {
        Quads = quads;
        Sources = sources;
        Batches = batches;
    }

    /// <summary>The quads, from back to front.</summary>
    public ReadOnlySpan<Quad> Quads { get; }

    /// <summary>The same memory as four vertices for each quad.</summary>
    public ReadOnlySpan<Vertex> Vertices => MemoryMarshal.Cast<Quad, Vertex>(Quads);

    /// <summary>One for each quad.</summary>
    public ReadOnlySpan<QuadSource> Sources { get; }

    /// <summary>The draw calls, in order.</summary>
    public ReadOnlySpan<Batch> Batches { get; }
}

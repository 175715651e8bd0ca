namespace Kinesprite;

public sealed unsafe partial class World
{
    private readonly ReusedArray<Quad> quads = new();
    private readonly ReusedArray<QuadSource> quadSources = new();
    private readonly ReusedArray<Batch> batches = new();

    /// <summary>What a camera sees, from back to front. The next draw writes over it.</summary>
    /// <param name="bounds">Draws only what reaches into this box. Null means everywhere.</param>
    /// <param name="passes">Draws the actors that are in any of these.</param>
    public View DrawView(Box? bounds = null, Passes passes = Passes.World)
    {
        using var world = Lease();
        Box box = bounds.GetValueOrDefault();
        var settings = new ks_view_settings
        {
            size = (uint)sizeof(ks_view_settings),
            passes = passes,
            bounds = bounds.HasValue ? &box : null,
        };
        ks_view view;
        ks_world_draw_view(world, &settings, &view).Check();
        Span<Batch> copies = batches.Resize(view.batch_count);
        for (int index = 0; index < copies.Length; ++index)
        {
            ks_view_batch batch = view.batches[index];
            Page page = HeldPacks.At(batch.pack)!.Pages[batch.page];
            copies[index] = new(page, batch.blend, (int)batch.first_quad, (int)batch.quad_count);
        }
        return new(
            quads.CopyFrom(view.quads, view.quad_count),
            quadSources.CopyFrom(view.sources, view.quad_count),
            copies);
    }

    /// <summary>
    /// All that is visible in any pass, from back to front, without flashes or blend modes. The
    /// next draw writes over it.
    /// </summary>
    public DrawList Draw()
    {
        using var world = Lease();
        ks_draw_list list = ks_world_draw(world);
        Span<Batch> copies = batches.Resize(list.batch_count);
        for (int index = 0; index < copies.Length; ++index)
        {
            ks_batch batch = list.batches[index];
            Page page = HeldPacks.PageNumbered(batch.page);
            copies[index] = new(page, BlendMode.Normal, (int)batch.first_quad, (int)batch.quad_count);
        }
        return new(quads.CopyFrom(list.quads, list.quad_count), copies);
    }
}

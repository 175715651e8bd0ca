// The structs of kinesprite.h under their own names, by which a test compares the layouts.
using System.Runtime.InteropServices;

namespace Kinesprite.Native;

[StructLayout(LayoutKind.Sequential)]
internal struct ks_world_settings
{
    public uint size, max_actors, max_events;
    public int snap_to_pixels, life_events;
    public uint max_pieces;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct ks_event
{
    public WorldEventType type;
    public int layer;
    public long time;
    public ulong actor, other;
    public byte* name, value;
    public ulong user, other_user;
}

[StructLayout(LayoutKind.Sequential)]
internal struct ks_event_source
{
    public uint play;
    public ulong root, root_user;
}

[StructLayout(LayoutKind.Sequential)]
internal struct ks_batch
{
    public int page;
    public uint first_quad, quad_count;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct ks_draw_list
{
    public Quad* quads;
    public nuint quad_count;
    public ks_batch* batches;
    public nuint batch_count;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct ks_view_settings
{
    public uint size;
    public Passes passes;
    public Box* bounds;
    public nint workspace;
}

[StructLayout(LayoutKind.Sequential)]
internal struct ks_view_batch
{
    public nint pack;
    public int page;
    public BlendMode blend;
    public uint first_quad, quad_count;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct ks_view
{
    public Quad* quads;
    public QuadSource* sources;
    public nuint quad_count;
    public ks_view_batch* batches;
    public nuint batch_count;
}

[StructLayout(LayoutKind.Sequential)]
internal struct ks_spawn_settings
{
    public uint size;
    public float x, y, depth;
    public nint play;
    public long start;
    public int remove_when_finished;
}

[StructLayout(LayoutKind.Sequential)]
internal struct ks_play_settings
{
    public uint size;
    public int layer;
    public long start;
    public PlayEntry entry;
    public PlayEnding ending;
    public PlayMotion motion;
    public int unused;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct ks_path_settings
{
    public uint size;
    public Vector2* points;
    public nuint point_count;
    public float speed;
    public int curved, faces_direction;
}

[StructLayout(LayoutKind.Sequential)]
internal struct ks_attach_settings
{
    public uint size;
    public float x, y;
    public nint socket;
    public int behind;
    public Inheritance inherit;
    public int outlives_parent;
    public float velocity_share;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct ks_actor_state
{
    public float x, y, velocity_x, velocity_y, rotation, scale_x, scale_y;
    public int flip_x, flip_y;
    public Rgba tint;
    public int visible, frame, clip, step;
    public Box bounds;
    public ulong parent;
    public int attached;
    public LayerTexts playing;
    public fixed long time[Actor.LayerCount];
    public ulong user;
    public nint pack;
    public fixed uint play[Actor.LayerCount];
    public Vector2 moved;
    public Rgba flash;
    public BlendMode blend;
    public byte* character, state;
    public int bridging;
    public float facing;
}

[StructLayout(LayoutKind.Sequential)]
internal struct ks_socket
{
    public float x, y, angle;
    public int behind;
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct ks_hitbox
{
    public byte* name;
    public Corners corners;
    public Box bounds;
}

/// <summary>An array, which C# cannot declare of pointers.</summary>
[StructLayout(LayoutKind.Sequential)]
internal unsafe struct LayerTexts
{
    public byte* first, second, third, fourth;
}

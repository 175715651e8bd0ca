using System.Runtime.InteropServices;

// This rule knows only UTF-16 to be lossless, but UTF-8 is too.
#pragma warning disable CA2101

namespace Kinesprite.Native;

/// <summary>The functions of kinesprite.h. A world is passed from a <see cref="WorldLease"/>.</summary>
internal static unsafe class Functions
{
    // Windows could not tell a kinesprite.dll from our own Kinesprite.dll.
    private const string Library = "kinesprite-runtime";
    private const CallingConvention C = CallingConvention.Cdecl;
    private const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

    [DllImport(Library, CallingConvention = C)]
    public static extern int ks_version();
    [DllImport(Library, CallingConvention = C)]
    public static extern long ks_seconds(double seconds);
    [DllImport(Library, CallingConvention = C)]
    public static extern byte* ks_result_text(Result result);

    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_pack_load(
        byte* bytes, nuint size, out PackHandle pack, byte** reason);
    [DllImport(Library, CallingConvention = C)]
    public static extern void ks_pack_destroy(nint pack);
    [DllImport(Library, CallingConvention = C)]
    public static extern int ks_pack_count(PackHandle pack, Kind kind);
    [DllImport(Library, CallingConvention = C)]
    public static extern byte* ks_pack_name(PackHandle pack, Kind kind, int index);
    [DllImport(Library, CallingConvention = C)]
    public static extern int ks_pack_find(
        PackHandle pack, Kind kind, [MarshalAs(Utf8)] string name);
    [DllImport(Library, CallingConvention = C)]
    public static extern long ks_pack_duration(PackHandle pack, [MarshalAs(Utf8)] string name);
    [DllImport(Library, CallingConvention = C)]
    public static extern int ks_pack_event_sound(PackHandle pack, [MarshalAs(Utf8)] string name);
    [DllImport(Library, CallingConvention = C)]
    public static extern int ks_pack_skin_slot(PackHandle pack, int skin);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_pack_page_size(
        PackHandle pack, int page, int* width, int* height);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_pack_read_page(
        PackHandle pack, int page, AlphaMode alpha, byte* rgba, nuint size);

    [DllImport(Library, CallingConvention = C)]
    public static extern WorldHandle ks_world_create(PackHandle pack, ks_world_settings* settings);
    [DllImport(Library, CallingConvention = C)]
    public static extern void ks_world_destroy(nint world);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_world_add_pack(nint world, PackHandle pack);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_world_remove_pack(nint world, PackHandle pack);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_world_set_pack(nint world, PackHandle pack);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_world_save(nint world, byte** bytes, nuint* size);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_world_restore(
        nint world, byte* bytes, nuint size, byte** reason);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_world_copy(nint to, nint from);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_world_advance(nint world, long step);
    [DllImport(Library, CallingConvention = C)]
    public static extern long ks_world_time(nint world);
    [DllImport(Library, CallingConvention = C)]
    public static extern ks_event* ks_world_events(nint world, nuint* count);
    [DllImport(Library, CallingConvention = C)]
    public static extern ks_event_source* ks_world_event_sources(nint world);
    [DllImport(Library, CallingConvention = C)]
    public static extern ks_draw_list ks_world_draw(nint world);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_world_draw_view(
        nint world, ks_view_settings* settings, ks_view* view);
    [DllImport(Library, CallingConvention = C)]
    public static extern ulong* ks_world_actors(nint world, nuint* count);
    [DllImport(Library, CallingConvention = C)]
    public static extern nuint ks_world_piece_count(nint world);

    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_spawn(
        nint world, ks_spawn_settings* settings, ulong* actor);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_remove(nint world, ulong actor);
    [DllImport(Library, CallingConvention = C)]
    public static extern int ks_actor_exists(nint world, ulong actor);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_set_position(nint world, ulong actor, float x, float y);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_set_velocity(nint world, ulong actor, float x, float y);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_declare_velocity(
        nint world, ulong actor, float x, float y);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_set_origin(nint world, ulong actor, float x, float y);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_set_rotation(nint world, ulong actor, float degrees);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_set_scale(nint world, ulong actor, float x, float y);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_set_flip(nint world, ulong actor, int x, int y);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_set_tint(nint world, ulong actor, Rgba tint);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_set_visible(nint world, ulong actor, int visible);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_set_depth(nint world, ulong actor, float depth);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_set_passes(nint world, ulong actor, Passes passes);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_set_speed(nint world, ulong actor, float speed);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_set_survives(nint world, ulong actor, int survives);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_set_seed(nint world, ulong actor, uint seed);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_set_user(nint world, ulong actor, ulong user);

    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_start(
        nint world, ulong actor, [MarshalAs(Utf8)] string name, ks_play_settings* settings, uint* play);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_play(
        nint world, ulong actor, int layer, [MarshalAs(Utf8)] string name);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_queue(
        nint world, ulong actor, int layer, [MarshalAs(Utf8)] string name);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_stop(nint world, ulong actor, int layer);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_clear(nint world, ulong actor, int layer);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_show(
        nint world, ulong actor, int layer, [MarshalAs(Utf8)] string clip, int step);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_follow_path(
        nint world, ulong actor, int layer, ks_path_settings* settings);

    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_set_input(
        nint world, ulong actor, [MarshalAs(Utf8)] string input, double value);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_fire(
        nint world, ulong actor, [MarshalAs(Utf8)] string trigger);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_set_facing(nint world, ulong actor, float degrees);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_wear(
        nint world, ulong actor, [MarshalAs(Utf8)] string skin);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_take_off(
        nint world, ulong actor, [MarshalAs(Utf8)] string? slot);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_get_skin(
        nint world, ulong actor, [MarshalAs(Utf8)] string slot, byte** skin);

    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_attach(
        nint world, ulong child, ulong parent, ks_attach_settings* settings);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_release(nint world, ulong child);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_children(
        nint world, ulong actor, ulong* children, nuint capacity, nuint* count);

    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_get_state(
        nint world, ulong actor, ks_actor_state* state, nuint size);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_get_socket(
        nint world, ulong actor, [MarshalAs(Utf8)] string name, ks_socket* socket);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_get_hitbox(
        nint world, ulong actor, [MarshalAs(Utf8)] string name, ks_hitbox* hitbox);
    [DllImport(Library, CallingConvention = C)]
    public static extern Result ks_actor_get_hitboxes(
        nint world, ulong actor, ks_hitbox* hitboxes, nuint capacity, nuint* count);
    [DllImport(Library, CallingConvention = C)]
    public static extern int ks_hitboxes_overlap(ks_hitbox* first, ks_hitbox* second);
}

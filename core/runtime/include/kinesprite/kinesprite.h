/* Kinesprite runtime: plays the packs that the Kinesprite editor exports. C99.
 *
 * x runs right, y runs down, and angles are degrees clockwise. Text is UTF-8.
 *
 * Ownership: you destroy what ks_pack_load and ks_world_create give you. Every other pointer that
 * comes back is borrowed, for as long as its function says. No pointer that you pass in is kept,
 * except a World's Packs.
 *
 * Reading, drawing, saving or copying a World never changes what happens in it.
 *
 * Threads: a Pack never changes, so any threads may share it. Use a World from one at a time.
 *
 * Structs that begin with `size` can grow in later releases. Start each from its KS_..._INIT. */
#ifndef KINESPRITE_H
#define KINESPRITE_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(KS_BUILDING_SHARED)
#define KS_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define KS_API __attribute__((visibility("default")))
#else
#define KS_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Basics ---- */

/* Of the library that is running: 10000 x major + 100 x minor + patch. */
KS_API int32_t ks_version(void);

/* Time. Milliseconds and frames at 24, 30, 60 and 144 Hz are whole numbers of ticks. */
typedef int64_t ks_ticks;
#define KS_TICKS_PER_SECOND INT64_C(705600000)
#define KS_ENDLESS INT64_MAX

/* Rounds to ticks. Gives -1, which every function refuses, for a negative, huge or NaN time. */
KS_API ks_ticks ks_seconds(double seconds);

typedef struct ks_pack ks_pack;
typedef struct ks_world ks_world;

/* One sprite in a World. Once it is removed, its handle gives KS_ERROR_STALE_ACTOR. */
typedef uint64_t ks_actor;
#define KS_NO_ACTOR UINT64_C(0)

/* An actor plays one animation on each layer, 0 to KS_LAYERS - 1. */
#define KS_LAYERS 4

/* Tells one playing of a clip or animation from the others in its World. 0 is none. */
typedef uint32_t ks_play;

/* A call that fails changes nothing, unless it says otherwise. */
typedef enum ks_result {
    KS_OK = 0,
    KS_ERROR_ARGUMENT = 1, /* a null pointer, or a number that is NaN or out of range */
    KS_ERROR_STALE_ACTOR = 2,
    KS_ERROR_NOT_FOUND = 3, /* no such name or index */
    KS_ERROR_BAD_PACK = 4,
    KS_ERROR_NEWER_PACK = 5,
    KS_ERROR_LIMIT = 6,
    KS_ERROR_BAD_SAVE = 7,
    KS_ERROR_NEWER_SAVE = 8
} ks_result;

/* A short description that is valid for ever. */
KS_API const char* ks_result_text(ks_result result);

typedef struct ks_point {
    float x, y;
} ks_point;

typedef struct ks_rect {
    float left, top, right, bottom;
} ks_rect;

typedef struct ks_color {
    uint8_t r, g, b, a;
} ks_color;

/* ---- Packs ---- */

/* Checks and copies the bytes of a .kspack file. On failure `*pack` is null, and `*reason`, if
 * you ask for it, says what is wrong in a text that is valid for ever. */
KS_API ks_result ks_pack_load(const void* bytes, size_t size, ks_pack** pack, const char** reason);
/* No World may still use the pack. Null is allowed. */
KS_API void ks_pack_destroy(ks_pack* pack);

typedef enum ks_kind {
    KS_KIND_PAGE = 0,
    KS_KIND_FRAME = 1,
    KS_KIND_CLIP = 2,
    KS_KIND_ANIMATION = 3,
    KS_KIND_SOUND = 4, /* only its file's name, such as "step.ogg" */
    KS_KIND_CHARACTER = 5,
    KS_KIND_SKIN = 6,
    KS_KIND_SLOT = 7, /* from back to front */
    KS_KIND_INPUT = 8,
    KS_KIND_TRIGGER = 9
} ks_kind;

KS_API int32_t ks_pack_count(const ks_pack* pack, ks_kind kind);
/* Valid as long as the pack. Null for a page or a bad index. */
KS_API const char* ks_pack_name(const ks_pack* pack, ks_kind kind, int32_t index);
/* The index of the first with that name, or -1. */
KS_API int32_t ks_pack_find(const ks_pack* pack, ks_kind kind, const char* name);
/* How long a clip, animation or character lasts: KS_ENDLESS if for ever, -1 if there is none. */
KS_API ks_ticks ks_pack_duration(const ks_pack* pack, const char* name);

/* The index of the sound that the artist gave to events of that name, or -1. You play it. */
KS_API int32_t ks_pack_event_sound(const ks_pack* pack, const char* event);

/* The index of the slot that the skin with that index is worn in, or -1. */
KS_API int32_t ks_pack_skin_slot(const ks_pack* pack, int32_t skin);

typedef enum ks_alpha { KS_ALPHA_STRAIGHT = 0, KS_ALPHA_PREMULTIPLIED = 1 } ks_alpha;

KS_API ks_result ks_pack_page_size(const ks_pack* pack, int32_t page, int32_t* width,
                                   int32_t* height);
/* Decodes a page into your buffer of width x height x 4 bytes: R, G, B, A, top row first. */
KS_API ks_result ks_pack_read_page(const ks_pack* pack, int32_t page, ks_alpha alpha, void* rgba,
                                   size_t size);

/* ---- Worlds ---- */

typedef struct ks_world_settings {
    uint32_t size;
    uint32_t max_actors;
    /* Bounds the events, spawns, releases and loops of one ks_world_advance. */
    uint32_t max_events;
    /* Draws on whole pixels. A child is rounded from its parent, so it never jitters. */
    int32_t snap_to_pixels;
    /* Adds the events interrupted, spawned and removed, and ks_world_event_sources. */
    int32_t life_events;
    /* Bounds the pieces that Emit nodes and cues have thrown off. 0 means the default. */
    uint32_t max_pieces;
} ks_world_settings;
#define KS_WORLD_SETTINGS_INIT {sizeof(ks_world_settings), 4000000, 4000000, 0, 0, 4000000}

/* The pack must outlive the world. Null settings mean the defaults. Null if an argument is bad. */
KS_API ks_world* ks_world_create(const ks_pack* pack, const ks_world_settings* settings);
/* Null is allowed. */
KS_API void ks_world_destroy(ks_world* world);

/* Names are looked up in the newest pack first. What is playing stays with its own pack. */
KS_API ks_result ks_world_add_pack(ks_world* world, const ks_pack* pack);
/* Takes out any pack but the only one; it may then be destroyed. What played from it carries on
 * by name in the other packs, as after ks_world_set_pack. */
KS_API ks_result ks_world_remove_pack(ks_world* world, const ks_pack* pack);
/* Swaps in another for the oldest pack, which may then be destroyed. What is running goes on as if
 * it had been started on the new one. A layer whose animation is gone stops. */
KS_API ks_result ks_world_set_pack(ks_world* world, const ks_pack* pack);

/* Puts the whole world in bytes, which are valid until its next save. */
KS_API ks_result ks_world_save(ks_world* world, const void** bytes, size_t* size);
/* Replaces the actors and the time with saved ones, under their old handles. The world keeps its
 * own settings and packs, which may be newer. `*reason` is as in ks_pack_load. */
KS_API ks_result ks_world_restore(ks_world* world, const void* bytes, size_t size,
                                  const char** reason);
/* Makes `to` the same as `from`, packs and settings included. Quicker than saving, for rollback. */
KS_API ks_result ks_world_copy(ks_world* to, const ks_world* from);

/* Moves time on by any step, 0 included. The result does not depend on how time is cut into steps.
 * KS_ERROR_LIMIT means that time moved on, but events, children or pieces were dropped. */
KS_API ks_result ks_world_advance(ks_world* world, ks_ticks step);
KS_API ks_ticks ks_world_time(const ks_world* world);

typedef enum ks_event_type {
    KS_EVENT_FRAME = 0,         /* a step with this event started */
    KS_EVENT_NODE = 1,          /* an Event node ran */
    KS_EVENT_LOOPED = 2,        /* what a layer plays began another pass */
    KS_EVENT_FINISHED = 3,      /* a layer's animation ended */
    KS_EVENT_RELEASED = 4,      /* `actor` left its parent, `other` */
    KS_EVENT_REMOVE_PARENT = 5, /* `actor` reached the marker that removes its parent, `other` */
    /* Only with `life_events`. Each play then ends in one FINISHED or one INTERRUPTED. */
    KS_EVENT_INTERRUPTED = 6, /* a play was stopped, replaced or removed, even while queued */
    KS_EVENT_SPAWNED = 7,     /* `actor` appeared; `other` is its parent, if it has one */
    KS_EVENT_REMOVED = 8      /* `actor` has gone; `other` is as above */
} ks_event_type;

typedef struct ks_event {
    ks_event_type type;
    int32_t layer;
    ks_ticks time; /* on the world's clock */
    ks_actor actor;
    ks_actor other;
    /* The artist's name, or the type's, such as "looped" or "remove-parent". */
    const char* name;
    /* An Event node's value; for the other types, the name of what the layer plays. */
    const char* value;
    /* What ks_actor_set_user gave the two actors, even if they have gone since. */
    uint64_t user;
    uint64_t other_user;
} ks_event;

/* The events of the last advance, in order of time. Valid until the next advance, restore, copy
 * into this world, or swap or removal of a pack. You may change actors while you read them. */
KS_API const ks_event* ks_world_events(const ks_world* world, size_t* count);

typedef struct ks_event_source {
    /* What was playing on the event's layer. */
    ks_play play;
    /* The furthest ancestor of the event's actor, or that actor itself, and its user number. */
    ks_actor root;
    uint64_t root_user;
} ks_event_source;

/* One for each of those events, and valid as long. Null without `life_events`. */
KS_API const ks_event_source* ks_world_event_sources(const ks_world* world);

/* x and y are in world space, u and v within 0..1 of the page. The colour is the straight tint. */
typedef struct ks_vertex {
    float x, y, u, v;
    ks_color color;
} ks_vertex;

/* The art's top-left, top-right, bottom-right and bottom-left corners. */
typedef struct ks_quad {
    ks_vertex corners[4];
} ks_quad;

/* A run of quads that use one page: one draw call. */
typedef struct ks_batch {
    int32_t page;
    uint32_t first_quad;
    uint32_t quad_count;
} ks_batch;

typedef struct ks_draw_list {
    const ks_quad* quads;
    size_t quad_count;
    const ks_batch* batches;
    size_t batch_count;
} ks_draw_list;

/* All that is visible now, back to front, without flash or blend. Valid until the next draw of
 * either kind. The pages of several packs are numbered in turn, from the oldest pack on. */
KS_API ks_draw_list ks_world_draw(ks_world* world);

/* An actor is drawn in the passes of its mask. The other bits are for passes of your own. */
#define KS_PASS_WORLD 1U
#define KS_PASS_INTERFACE 2U
#define KS_PASS_REFLECTION 4U

typedef struct ks_view_settings {
    uint32_t size;
    /* Draws the actors that are in any of these. */
    uint32_t passes;
    /* Draws only what reaches into this part of the world. Null means everywhere. */
    const ks_rect* bounds;
    /* Any world whose memory to draw with, so that many small worlds need only one lot. It counts
     * as a draw of that world, and the view lasts until that world's next. Null means its own. */
    ks_world* workspace;
} ks_view_settings;
#define KS_VIEW_SETTINGS_INIT {sizeof(ks_view_settings), KS_PASS_WORLD, NULL, NULL}

typedef struct ks_quad_source {
    /* For a piece, the actor that threw it off, which may have gone. */
    ks_actor actor;
    /* The depth by which it was sorted, which a child takes from its parent. */
    float depth;
    /* After tinting, move each pixel's colour this far (alpha) to this colour. */
    ks_color flash;
} ks_quad_source;

typedef enum ks_blend {
    KS_BLEND_NORMAL = 0,
    KS_BLEND_ADD = 1,
    KS_BLEND_MULTIPLY = 2,
    KS_BLEND_SCREEN = 3
} ks_blend;

typedef struct ks_view_batch {
    const ks_pack* pack;
    int32_t page; /* of that pack */
    ks_blend blend;
    uint32_t first_quad;
    uint32_t quad_count;
} ks_view_batch;

typedef struct ks_view {
    const ks_quad* quads;
    const ks_quad_source* sources; /* one for each quad */
    size_t quad_count;
    const ks_view_batch* batches;
    size_t batch_count;
} ks_view;

/* What a camera sees, back to front. Valid until the next draw of either kind. Null settings mean
 * the defaults. */
KS_API ks_result ks_world_draw_view(ks_world* world, const ks_view_settings* settings,
                                    ks_view* view);

/* Every actor, children and hidden ones too, back to front. Valid until the next call of this. */
KS_API const ks_actor* ks_world_actors(ks_world* world, size_t* count);
/* How many pieces of Emit nodes and cues are alive. They are not among the actors. */
KS_API size_t ks_world_piece_count(const ks_world* world);

/* ---- Actors ---- */

typedef struct ks_spawn_settings {
    uint32_t size;
    float x, y;
    /* Lower depths are drawn first; equal ones in order of spawning. */
    float depth;
    /* A clip, animation or character for layer 0, or null. */
    const char* play;
    /* How far into it to start. Children of that moment appear, but earlier events do not. */
    ks_ticks start;
    /* Removes the actor when layer 0 finishes with nothing queued. */
    int32_t remove_when_finished;
} ks_spawn_settings;
#define KS_SPAWN_SETTINGS_INIT {sizeof(ks_spawn_settings), 0, 0, 0, NULL, 0, 0}

/* Null settings mean the defaults. `actor` may be null. */
KS_API ks_result ks_actor_spawn(ks_world* world, const ks_spawn_settings* settings,
                                ks_actor* actor);
/* Each attached child goes too or is released, as its attachment says. */
KS_API ks_result ks_actor_remove(ks_world* world, ks_actor actor);
KS_API int32_t ks_actor_exists(ks_world* world, ks_actor actor);

/* The base pose, to which animations add. An attached child's is relative to where it hangs. */
KS_API ks_result ks_actor_set_position(ks_world* world, ks_actor actor, float x, float y);
/* Pixels a second. The world moves the actor, and released children take a share. */
KS_API ks_result ks_actor_set_velocity(ks_world* world, ks_actor actor, float x, float y);
/* For an actor that you move yourself: it moves nothing, but released children take a share. */
KS_API ks_result ks_actor_declare_velocity(ks_world* world, ks_actor actor, float x, float y);
/* The point of the art, measured from the artist's origin, that sits at the position. */
KS_API ks_result ks_actor_set_origin(ks_world* world, ks_actor actor, float x, float y);
KS_API ks_result ks_actor_set_rotation(ks_world* world, ks_actor actor, float degrees);
KS_API ks_result ks_actor_set_scale(ks_world* world, ks_actor actor, float x, float y);
/* Mirrors frames, sockets, hitboxes, children and the animations' motion about the position. */
KS_API ks_result ks_actor_set_flip(ks_world* world, ks_actor actor, int32_t x, int32_t y);
KS_API ks_result ks_actor_set_tint(ks_world* world, ks_actor actor, ks_color tint);
KS_API ks_result ks_actor_set_visible(ks_world* world, ks_actor actor, int32_t visible);
/* A child keeps its place beside its parent until you give it a depth after its release. */
KS_API ks_result ks_actor_set_depth(ks_world* world, ks_actor actor, float depth);
/* A mask of passes. It starts as 0, which means its parent's, or else KS_PASS_WORLD. */
KS_API ks_result ks_actor_set_passes(ks_world* world, ks_actor actor, uint32_t passes);
/* Playback speed within 0..1000, for the actor and the children attached to it. */
KS_API ks_result ks_actor_set_speed(ks_world* world, ks_actor actor, float speed);
/* A survivor gets the remove-parent event but stays. */
KS_API ks_result ks_actor_set_survives(ks_world* world, ks_actor actor, int32_t survives);
/* Decides its shakes and pieces, and those of its later children. Each actor starts with a seed of
 * its own. The first play of an actor with seed 0 is what the editor shows. */
KS_API ks_result ks_actor_set_seed(ks_world* world, ks_actor actor, uint32_t seed);
/* A number of your own, such as an entity's id. It starts as 0 and comes back in events. */
KS_API ks_result ks_actor_set_user(ks_world* world, ks_actor actor, uint64_t user);

typedef enum ks_entry {
    KS_ENTRY_IF_NEW = 0, /* does nothing if the layer runs that name, or holds what it left */
    KS_ENTRY_RESTART = 1,
    KS_ENTRY_QUEUE = 2 /* after the layer's earlier plays, from what they left; `start` must be 0 */
} ks_entry;

typedef enum ks_ending {
    KS_ENDING_BY_LAYER = 0, /* holds on layer 0, and leaves nothing on the others */
    KS_ENDING_HOLDS = 1,    /* what its nodes keep, such as its last frame, stays */
    KS_ENDING_LEAVES_NOTHING = 2
} ks_ending;

typedef enum ks_motion {
    KS_MOTION_ADDS = 0,    /* to the base position, so it is undone if the play is stopped */
    KS_MOTION_MOVES = 1,   /* the base position; stopping, flipping or placing causes no jump */
    KS_MOTION_REPORTED = 2 /* moves nothing; ks_actor_state.moved is for your physics to apply */
} ks_motion;

typedef struct ks_play_settings {
    uint32_t size;
    int32_t layer;
    /* How far into it to start, as in ks_spawn_settings. */
    ks_ticks start;
    int32_t entry;  /* a ks_entry */
    int32_t ending; /* a ks_ending */
    int32_t motion; /* a ks_motion */
    int32_t unused;
} ks_play_settings;
#define KS_PLAY_SETTINGS_INIT {sizeof(ks_play_settings), 0, 0, 0, 0, 0, 0}

/* Plays a clip or animation in place of whatever the layer runs or holds. Null settings mean the
 * defaults. `play` may be null; if nothing is done, it gets the play that is running, or 0. */
KS_API ks_result ks_actor_start(ks_world* world, ks_actor actor, const char* name,
                                const ks_play_settings* settings, ks_play* play);

/* Stops the layer, then plays on top of what it holds. It ends as with KS_ENDING_HOLDS. */
KS_API ks_result ks_actor_play(ks_world* world, ks_actor actor, int32_t layer, const char* name);
/* Plays it once the layer's earlier ones have finished, from what they kept. */
KS_API ks_result ks_actor_queue(ks_world* world, ks_actor actor, int32_t layer, const char* name);
/* Discards what the running animation did, and the queue. What finished ones kept stays. */
KS_API ks_result ks_actor_stop(ks_world* world, ks_actor actor, int32_t layer);
/* Stops the layer and also discards what was kept or shown on it, lasting children too. */
KS_API ks_result ks_actor_clear(ks_world* world, ks_actor actor, int32_t layer);
/* Stops the layer, then holds one step of a clip on it. */
KS_API ks_result ks_actor_show(ks_world* world, ks_actor actor, int32_t layer, const char* clip,
                               int32_t step);

typedef struct ks_path_settings {
    uint32_t size;
    /* Places to pass, in the space of ks_actor_set_position. It starts from where the actor is. */
    const ks_point* points;
    size_t point_count;
    float speed; /* pixels a second */
    int32_t curved;
    int32_t faces_direction;
} ks_path_settings;
#define KS_PATH_SETTINGS_INIT {sizeof(ks_path_settings), NULL, 0, 100, 0, 0}

/* Stops the layer, then plays a path on it. Such a path moves the base pose itself, so stopping or
 * replacing it leaves the actor where it has got to. */
KS_API ks_result ks_actor_follow_path(ks_world* world, ks_actor actor, int32_t layer,
                                      const ks_path_settings* settings);

/* ---- Characters ---- */

/* A character is played by name on layer 0, as a clip is, and never ends. It cannot be queued.
 * After all your calls at one time, it shows the first of its states that is active. */

/* Each input starts at 0. KS_ERROR_NOT_FOUND unless the actor plays a character that tests it. */
KS_API ks_result ks_actor_set_input(ks_world* world, ks_actor actor, const char* input,
                                    double value);
/* Starts the states that wait for it, unless a higher one is active. The errors are as above. */
KS_API ks_result ks_actor_fire(ks_world* world, ks_actor actor, const char* trigger);

/* Clips with facings show the one nearest to this, without restarting. It starts as 0. An attached
 * child faces as its parent does, and wears the same, until you give it a facing or a skin. */
KS_API ks_result ks_actor_set_facing(ks_world* world, ks_actor actor, float degrees);
/* Puts a skin on, in place of any other in its slot. */
KS_API ks_result ks_actor_wear(ks_world* world, ks_actor actor, const char* skin);
/* Takes off the skin in a slot. A null slot means all of them. */
KS_API ks_result ks_actor_take_off(ks_world* world, ks_actor actor, const char* slot);
/* `*skin` gets the name of the skin in that slot, which is valid as long as its pack, or null. */
KS_API ks_result ks_actor_get_skin(ks_world* world, ks_actor actor, const char* slot,
                                   const char** skin);

/* ---- Families ---- */

#define KS_INHERIT_ROTATION 1U
#define KS_INHERIT_SCALE 2U
#define KS_INHERIT_FLIP 4U
#define KS_INHERIT_TINT 8U
#define KS_INHERIT_VISIBILITY 16U
#define KS_INHERIT_ALL 31U

typedef struct ks_attach_settings {
    uint32_t size;
    /* Becomes the child's position: from the socket if there is one, else from the parent. */
    float x, y;
    /* Or null. On a frame without this socket the child is hidden. */
    const char* socket;
    int32_t behind;
    uint32_t inherit;
    /* When the parent goes, the child is released instead of going too. */
    int32_t outlives_parent;
    /* The share of the parent's velocity that the child takes when it is released. */
    float velocity_share;
} ks_attach_settings;
#define KS_ATTACH_SETTINGS_INIT {sizeof(ks_attach_settings), 0, 0, NULL, 0, KS_INHERIT_ALL, 0, 0.5F}

/* Hangs one actor on another, which must not hang on it. Null settings mean the defaults. A
 * released child forgets its parent if it would otherwise be its own ancestor, or have too many. */
KS_API ks_result ks_actor_attach(ks_world* world, ks_actor child, ks_actor parent,
                                 const ks_attach_settings* settings);
/* The child keeps its pose and drifts on. It still knows its parent. Attaching it again takes back
 * the scale, rotation, flip and tint that it had from that parent, unless you have set them. */
KS_API ks_result ks_actor_release(ks_world* world, ks_actor child);
/* Writes up to `capacity` children, attached or released, oldest first. `*count` gets how many
 * there are, which may be more. */
KS_API ks_result ks_actor_children(ks_world* world, ks_actor actor, ks_actor* children,
                                   size_t capacity, size_t* count);

/* ---- Reading an actor; everything is in world space ---- */

typedef struct ks_actor_state {
    float x, y;
    float velocity_x, velocity_y;
    /* The art is flipped and scaled, then rotated. */
    float rotation;
    float scale_x, scale_y;
    int32_t flip_x, flip_y;
    ks_color tint;
    int32_t visible;
    /* Indices into the pack, and the step within the clip; -1 when it shows nothing. */
    int32_t frame, clip, step;
    /* Holds the untrimmed frame; just the position when it shows nothing. */
    ks_rect bounds;
    /* KS_NO_ACTOR if it has none; stale if the parent has gone. */
    ks_actor parent;
    int32_t attached;
    /* For each layer: what runs (valid as long as the pack) or null, and how far it has got. */
    const char* playing[KS_LAYERS];
    ks_ticks time[KS_LAYERS];
    uint64_t user;
    /* The pack that `frame` and `clip` count in, or null. */
    const ks_pack* pack;
    ks_play play[KS_LAYERS];
    /* How far plays with KS_MOTION_REPORTED went in the last advance, mirrored by its own flip. */
    ks_point moved;
    /* As in ks_quad_source, and a ks_blend. */
    ks_color flash;
    int32_t blend;
    /* The character that it plays and the state that shows, valid as long as the pack, or null.
     * `playing[0]` is then what the state plays, or the bridge to it while `bridging` is set. */
    const char* character;
    const char* state;
    int32_t bridging;
    float facing;
} ks_actor_state;

/* Pass sizeof(ks_actor_state) as `size`, so that the struct can grow. */
KS_API ks_result ks_actor_get_state(ks_world* world, ks_actor actor, ks_actor_state* state,
                                    size_t size);

typedef struct ks_socket {
    float x, y;
    /* Where the socket's right-hand side points. */
    float angle;
    int32_t behind;
} ks_socket;

/* KS_ERROR_NOT_FOUND if the frame that shows has no such socket. */
KS_API ks_result ks_actor_get_socket(ks_world* world, ks_actor actor, const char* name,
                                     ks_socket* socket);

typedef struct ks_hitbox {
    const char* name; /* valid as long as the pack */
    ks_point corners[4];
    ks_rect bounds;
} ks_hitbox;

/* The first of that name. KS_ERROR_NOT_FOUND if the frame that shows has none. */
KS_API ks_result ks_actor_get_hitbox(ks_world* world, ks_actor actor, const char* name,
                                     ks_hitbox* hitbox);
/* Writes up to `capacity` hitboxes of the frame that shows. `*count` gets how many there are,
 * which may be more. */
KS_API ks_result ks_actor_get_hitboxes(ks_world* world, ks_actor actor, ks_hitbox* hitboxes,
                                       size_t capacity, size_t* count);
/* Whether they share any area, however they are turned. Edges that only touch do not. */
KS_API int32_t ks_hitboxes_overlap(const ks_hitbox* first, const ks_hitbox* second);

#ifdef __cplusplus
}
#endif

#endif

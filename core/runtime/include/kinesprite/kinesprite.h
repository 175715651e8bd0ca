/* Kinesprite runtime: plays the packs that the Kinesprite editor exports. C99.
 *
 * x runs right, y runs down, and angles are degrees clockwise. Text is UTF-8.
 *
 * Ownership: you destroy what ks_pack_load and ks_world_create give you. Every other pointer that
 * comes back is borrowed, for as long as its function says. No pointer that you pass in is kept,
 * except a World's Pack.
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

/* A call that fails changes nothing, unless it says otherwise. */
typedef enum ks_result {
    KS_OK = 0,
    KS_ERROR_ARGUMENT = 1, /* a null pointer, or a number that is NaN or out of range */
    KS_ERROR_STALE_ACTOR = 2,
    KS_ERROR_NOT_FOUND = 3, /* no such name or index */
    KS_ERROR_BAD_PACK = 4,
    KS_ERROR_NEWER_PACK = 5,
    KS_ERROR_LIMIT = 6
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
    KS_KIND_ANIMATION = 3
} ks_kind;

KS_API int32_t ks_pack_count(const ks_pack* pack, ks_kind kind);
/* Valid as long as the pack. Null for a page or a bad index. */
KS_API const char* ks_pack_name(const ks_pack* pack, ks_kind kind, int32_t index);
/* The index of the first with that name, or -1. */
KS_API int32_t ks_pack_find(const ks_pack* pack, ks_kind kind, const char* name);
/* How long a clip or animation lasts: KS_ENDLESS if for ever, -1 if there is none. */
KS_API ks_ticks ks_pack_duration(const ks_pack* pack, const char* name);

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
} ks_world_settings;
#define KS_WORLD_SETTINGS_INIT {sizeof(ks_world_settings), 4000000, 4000000, 0}

/* The pack must outlive the world. Null settings mean the defaults. Null if an argument is bad. */
KS_API ks_world* ks_world_create(const ks_pack* pack, const ks_world_settings* settings);
/* Null is allowed. */
KS_API void ks_world_destroy(ks_world* world);
/* Swaps in another pack; the old one may then be destroyed. Actors carry on by name, at the same
 * time. A layer whose animation is gone stops. */
KS_API ks_result ks_world_set_pack(ks_world* world, const ks_pack* pack);

/* Moves time on by any step, 0 included. The result does not depend on how time is cut into steps.
 * KS_ERROR_LIMIT means that time moved on, but events or children past a limit were dropped. */
KS_API ks_result ks_world_advance(ks_world* world, ks_ticks step);
KS_API ks_ticks ks_world_time(const ks_world* world);

typedef enum ks_event_type {
    KS_EVENT_FRAME = 0,        /* a step with this event started */
    KS_EVENT_NODE = 1,         /* an Event node ran */
    KS_EVENT_LOOPED = 2,       /* what a layer plays began another pass */
    KS_EVENT_FINISHED = 3,     /* a layer's animation ended */
    KS_EVENT_RELEASED = 4,     /* `actor` left its parent, `other` */
    KS_EVENT_REMOVE_PARENT = 5 /* `actor` reached the marker that removes its parent, `other` */
} ks_event_type;

typedef struct ks_event {
    ks_event_type type;
    int32_t layer;
    ks_ticks time; /* on the world's clock */
    ks_actor actor;
    ks_actor other;
    /* The artist's name, or "looped", "finished", "released" or "remove-parent". */
    const char* name;
    /* An Event node's value; for the other types, the name of what the layer plays. */
    const char* value;
    /* What ks_actor_set_user gave the two actors, even if they have gone since. */
    uint64_t user;
    uint64_t other_user;
} ks_event;

/* The events of the last advance, in order of time. Valid until the next advance or pack swap;
 * you may change actors while you read them. */
KS_API const ks_event* ks_world_events(const ks_world* world, size_t* count);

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

/* What is visible now, back to front. Valid until the next ks_world_draw. */
KS_API ks_draw_list ks_world_draw(ks_world* world);

/* Every actor, children and hidden ones too, back to front. Valid until the next call of this. */
KS_API const ks_actor* ks_world_actors(ks_world* world, size_t* count);

/* ---- Actors ---- */

typedef struct ks_spawn_settings {
    uint32_t size;
    float x, y;
    /* Lower depths are drawn first; equal ones in order of spawning. */
    float depth;
    /* A clip or animation for layer 0, or null. */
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
/* Playback speed within 0..1000, for the actor and the children attached to it. */
KS_API ks_result ks_actor_set_speed(ks_world* world, ks_actor actor, float speed);
/* A survivor gets the remove-parent event but stays. */
KS_API ks_result ks_actor_set_survives(ks_world* world, ks_actor actor, int32_t survives);
/* A number of your own, such as an entity's id. It starts as 0 and comes back in events. */
KS_API ks_result ks_actor_set_user(ks_world* world, ks_actor actor, uint64_t user);

/* Stops the layer, then plays a clip or animation on it. */
KS_API ks_result ks_actor_play(ks_world* world, ks_actor actor, int32_t layer, const char* name);
/* Plays it once the layer's earlier ones have finished, from what they kept. */
KS_API ks_result ks_actor_queue(ks_world* world, ks_actor actor, int32_t layer, const char* name);
/* Discards what the running animation did, and the queue. What finished ones kept stays. */
KS_API ks_result ks_actor_stop(ks_world* world, ks_actor actor, int32_t layer);
/* Stops the layer and also discards what was kept or shown on it. */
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

/* Hangs one actor on another, which must not descend from it. Null settings mean the defaults. */
KS_API ks_result ks_actor_attach(ks_world* world, ks_actor child, ks_actor parent,
                                 const ks_attach_settings* settings);
/* The child keeps its pose and drifts on. It still knows its parent. */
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
    /* KS_NO_ACTOR if it never had one; stale if the parent has gone. */
    ks_actor parent;
    int32_t attached;
    /* For each layer: what runs (valid as long as the pack) or null, and how far it has got. */
    const char* playing[KS_LAYERS];
    ks_ticks time[KS_LAYERS];
    uint64_t user;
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

#ifdef __cplusplus
}
#endif

#endif

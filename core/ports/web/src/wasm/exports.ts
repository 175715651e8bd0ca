// The functions of kinesprite.h as WebAssembly shows them. 64-bit numbers are bigints, and a struct
// that is returned is written to the first argument.

type Numbers<Result = number> = (...numbers: number[]) => Result;
type OnActor = (world: number, actor: bigint, ...numbers: number[]) => number;

type PackFunction =
  | 'load' | 'destroy' | 'count' | 'name' | 'find' | 'event_sound' | 'skin_slot' | 'page_size'
  | 'read_page';
type WorldFunction =
  | 'create' | 'destroy' | 'add_pack' | 'remove_pack' | 'set_pack' | 'save' | 'restore' | 'copy'
  | 'events' | 'event_sources' | 'draw' | 'draw_view' | 'actors' | 'piece_count';
type ActorFunction =
  | 'remove' | 'exists' | 'declare_velocity' | 'start' | 'play' | 'queue' | 'stop' | 'clear'
  | 'show' | 'follow_path' | 'fire' | 'wear' | 'take_off' | 'release' | 'children'
  | `get_${'skin' | 'state' | 'socket' | 'hitbox' | 'hitboxes'}`
  | `set_${'position' | 'velocity' | 'origin' | 'rotation' | 'scale' | 'flip' | 'tint' | 'visible'}`
  | `set_${'depth' | 'passes' | 'speed' | 'survives' | 'seed' | 'input' | 'facing'}`;

export interface Exports extends
  Record<`ks_pack_${PackFunction}` | `ks_world_${WorldFunction}`, Numbers>,
  Record<`ks_actor_${ActorFunction}`, OnActor> {
  memory: WebAssembly.Memory;
  __stack_pointer: { value: number };
  _initialize: () => void;
  malloc: Numbers;
  free: Numbers;
  spreadFlashes: Numbers;
  ks_seconds: Numbers<bigint>;
  ks_result_text: Numbers;
  ks_pack_duration: Numbers<bigint>;
  ks_world_time: Numbers<bigint>;
  ks_world_advance: (world: number, step: bigint) => number;
  ks_actor_spawn: Numbers;
  ks_actor_set_user: (world: number, actor: bigint, user: bigint) => number;
  ks_actor_attach: (world: number, child: bigint, parent: bigint, settings: number) => number;
  ks_hitboxes_overlap: Numbers;
}

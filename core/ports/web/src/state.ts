import type { Actor } from './actor.js';
import type { Pack } from './pack.js';
import { type Blend, blends, type Color, type Point, type Rect } from './types.js';
import type { Memory } from './wasm/memory.js';
import type { World } from './world.js';

/** A copy of how an actor is now, in world space. */
export interface ActorState {
  x: number;
  y: number;
  velocityX: number;
  velocityY: number;
  /** The art is flipped and scaled, then rotated. */
  rotation: number;
  scaleX: number;
  scaleY: number;
  flipX: boolean;
  flipY: boolean;
  tint: Color;
  visible: boolean;
  /** Indices into `pack`, and the step within the clip; -1 when it shows nothing. */
  frame: number;
  clip: number;
  step: number;
  pack: Pack | undefined;
  /** Holds the untrimmed frame. */
  bounds: Rect;
  /** It may have been removed. */
  parent: Actor | undefined;
  attached: boolean;
  /** For each layer: what runs, how far it has got, and the id of its play or 0. */
  playing: (string | undefined)[];
  time: number[];
  play: number[];
  user: number;
  /** How far plays whose motion is `reported` went in the last advance. */
  moved: Point;
  flash: Color;
  blend: Blend;
  /** The character that it plays, and the state that shows or that a bridge leads to. */
  character: string | undefined;
  state: string | undefined;
  bridging: boolean;
  facing: number;
}

const LAYERS = 4;
/** @internal */
export const STATE_BYTES = 200;

/** @internal */
export function readState(memory: Memory, at: number, world: World): ActorState {
  return {
    x: memory.float(at),
    y: memory.float(at + 4),
    velocityX: memory.float(at + 8),
    velocityY: memory.float(at + 12),
    rotation: memory.float(at + 16),
    scaleX: memory.float(at + 20),
    scaleY: memory.float(at + 24),
    flipX: memory.flag(at + 28),
    flipY: memory.flag(at + 32),
    tint: memory.color(at + 36),
    visible: memory.flag(at + 40),
    frame: memory.int(at + 44),
    clip: memory.int(at + 48),
    step: memory.int(at + 52),
    bounds: memory.rect(at + 56),
    parent: world.optionalActor(memory.handle(at + 72)),
    attached: memory.flag(at + 80),
    playing: memory.list(at + 84, LAYERS, 4, (layer) => memory.text(layer)),
    time: memory.list(at + 104, LAYERS, 8, (layer) => memory.seconds(layer)),
    user: memory.user(at + 136),
    pack: memory.uint(at + 144) === 0 ? undefined : world.packAt(memory.uint(at + 144)),
    play: memory.list(at + 148, LAYERS, 4, (layer) => memory.uint(layer)),
    moved: memory.point(at + 164),
    flash: memory.color(at + 172),
    blend: memory.choice(at + 176, blends),
    character: memory.text(at + 180),
    state: memory.text(at + 184),
    bridging: memory.flag(at + 188),
    facing: memory.float(at + 192),
  };
}

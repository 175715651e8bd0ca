export { Actor, type Socket } from './actor.js';
export { quadIndices, vertexLayout } from './drawing.js';
export type { Batch, DrawList, Quads, QuadSource, View, ViewBatch } from './drawing.js';
export { type ErrorCode, KinespriteError } from './error.js';
export type { WorldEvent, WorldEventSource } from './events.js';
export { type Hitbox, overlap } from './hitbox.js';
export type * from './options.js';
export { loadPack, Pack, type Page } from './pack.js';
export type { ActorState } from './state.js';
export { Pass } from './types.js';
export type {
  Alpha, Blend, Bytes, Color, Ending, Entry, EventType, Inheritance, Kind, Motion, Point, Rect,
} from './types.js';
export { version } from './wasm/embedded.js';
export { World } from './world.js';

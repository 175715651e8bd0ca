export interface Point { x: number; y: number }
export interface Rect { left: number; top: number; right: number; bottom: number }
/** Each part runs from 0 to 255. */
export interface Color { r: number; g: number; b: number; a: number }
export type Bytes = ArrayBuffer | ArrayBufferView;

// Each list is in the order of its enum in kinesprite.h.
export const kinds = [
  'page', 'frame', 'clip', 'animation', 'sound', 'character', 'skin', 'slot', 'input', 'trigger',
] as const;
export const alphas = ['straight', 'premultiplied'] as const;
export const blends = ['normal', 'add', 'multiply', 'screen'] as const;
export const entries = ['if-new', 'restart', 'queue'] as const;
export const endings = ['by-layer', 'holds', 'leaves-nothing'] as const;
export const motions = ['adds', 'moves', 'reported'] as const;
export const inheritances = ['rotation', 'scale', 'flip', 'tint', 'visibility'] as const;
export const eventTypes = [
  'frame', 'node', 'looped', 'finished', 'released', 'remove-parent', 'interrupted', 'spawned',
  'removed',
] as const;

export type Kind = (typeof kinds)[number];
export type Alpha = (typeof alphas)[number];
export type Blend = (typeof blends)[number];
export type Entry = (typeof entries)[number];
export type Ending = (typeof endings)[number];
export type Motion = (typeof motions)[number];
export type Inheritance = (typeof inheritances)[number];
export type EventType = (typeof eventTypes)[number];

/** An actor is drawn in the passes of its mask. The higher bits are for passes of your own. */
export const Pass = { world: 1, interface: 2, reflection: 4 } as const;

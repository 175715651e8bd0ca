import type { Ending, Entry, Inheritance, Motion, Rect } from './types.js';

export interface WorldOptions {
  maxActors?: number;
  /** Bounds the events, spawns, releases and loops of one advance. */
  maxEvents?: number;
  maxPieces?: number;
  /** Draws on whole pixels. A child is rounded from its parent, so it never jitters. */
  snapToPixels?: boolean;
  /** Adds the events interrupted, spawned and removed, and each event's `source`. */
  lifeEvents?: boolean;
}

export interface SpawnOptions {
  /** A clip, animation or character for layer 0. */
  play?: string;
  x?: number;
  y?: number;
  /** Lower depths are drawn first; equal ones in order of spawning. */
  depth?: number;
  /** How many seconds into it to start. */
  start?: number;
  /** Removes the actor when layer 0 finishes with nothing queued. */
  removeWhenFinished?: boolean;
}

export interface PlayOptions {
  /** From 0 to 3. */
  layer?: number;
  /** How many seconds into it to start. */
  start?: number;
  /** The default does nothing if the layer runs that name, or holds what it left. */
  entry?: Entry;
  /** The default holds on layer 0, and leaves nothing on the others. */
  ending?: Ending;
  /** Whether its motion adds to the position (the default), moves it, or is only reported. */
  motion?: Motion;
}

export interface PathOptions {
  layer?: number;
  /** Pixels a second; 100 by default. */
  speed?: number;
  curved?: boolean;
  facesDirection?: boolean;
}

export interface AttachOptions {
  /** From the socket if there is one, else from the parent. */
  x?: number;
  y?: number;
  /** On a frame without this socket the child is hidden. */
  socket?: string;
  behind?: boolean;
  /** Everything by default. */
  inherit?: readonly Inheritance[];
  /** When the parent goes, the child is released instead of going too. */
  outlivesParent?: boolean;
  /** The share of the parent's velocity that a release gives it; 0.5 by default. */
  velocityShare?: number;
}

export interface ViewOptions {
  /** Draws the actors that are in any of these; `Pass.world` by default. */
  passes?: number;
  /** Draws only what reaches into this part of the world. */
  bounds?: Rect;
}

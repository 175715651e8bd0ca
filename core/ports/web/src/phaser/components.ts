import Phaser from 'phaser';

export interface ComposedObject extends
  Phaser.GameObjects.GameObject,
  Phaser.GameObjects.Components.AlphaSingle,
  Phaser.GameObjects.Components.BlendMode,
  Phaser.GameObjects.Components.ComputedSize,
  Phaser.GameObjects.Components.Depth,
  Phaser.GameObjects.Components.Flip,
  Phaser.GameObjects.Components.Origin,
  Phaser.GameObjects.Components.ScrollFactor,
  Phaser.GameObjects.Components.Tint,
  Phaser.GameObjects.Components.Transform,
  Phaser.GameObjects.Components.Visible {}

const names = [
  'AlphaSingle', 'BlendMode', 'ComputedSize', 'Depth', 'Flip', 'Origin', 'ScrollFactor', 'Tint',
  'Transform', 'Visible',
];

// Phaser's types describe neither its components as values, nor how to mix them in.
const untyped = Phaser as unknown as {
  Class: { mixin(base: object, components: unknown[]): void };
  GameObjects: { Components: Record<string, unknown> };
};

class Base extends Phaser.GameObjects.GameObject {}
untyped.Class.mixin(Base, names.map((name) => untyped.GameObjects.Components[name]));

/** A game object with Phaser's usual properties, and no texture. */
export const ComposedObject = Base as unknown as new (scene: Phaser.Scene, type: string) => ComposedObject;

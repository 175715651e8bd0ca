import { BufferImageSource, type TextureSource } from 'pixi.js';
import { PageTextures } from '../engines/page-textures.js';
import type { Pack } from '../pack.js';

/** @internal Like Pixi's own textures, these serve every renderer. */
export const textures = new PageTextures<TextureSource>(
  ({ width, height, rgba }) =>
    new BufferImageSource({ resource: rgba, width, height, format: 'rgba8unorm', alphaMode: 'premultiplied-alpha' }),
  (texture) => { texture.destroy(); });

/** The textures that views draw a pack with, whose `scaleMode` you may set. */
export function pageTextures(pack: Pack): readonly TextureSource[] {
  return textures.of(pack);
}

import type { Pack, Page } from '../pack.js';

/** An engine's textures for the pages of each pack. They last as long as the pack. */
export class PageTextures<Texture> {
  readonly #textures = new WeakMap<Pack, Texture[]>();
  readonly #create: (page: Page) => Texture;
  readonly #destroy: (texture: Texture) => void;

  constructor(create: (premultiplied: Page) => Texture, destroy: (texture: Texture) => void) {
    this.#create = create;
    this.#destroy = destroy;
  }

  of(pack: Pack): Texture[] {
    const known = this.#textures.get(pack);
    if (known) {
      return known;
    }
    const pages = Array.from({ length: pack.count('page') }, (_, page) => pack.page(page, 'premultiplied'));
    const textures = pages.map(this.#create);
    this.#textures.set(pack, textures);
    this.#destroyWith(pack.allocation, textures);
    return textures;
  }

  page(pack: Pack, page: number): Texture {
    return this.of(pack)[page] as Texture;
  }

  // A method of its own, so that the closure cannot keep the pack from being collected.
  #destroyWith(pack: Pack['allocation'], textures: Texture[]): void {
    pack.whenFreed(() => { textures.forEach((texture) => { this.#destroy(texture); }); });
  }
}

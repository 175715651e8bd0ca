import type Phaser from 'phaser';

export function packCache(game: Phaser.Game): Phaser.Cache.BaseCache {
  return game.cache.addCustom('kinesprite');
}

export default { build: { rollupOptions: { input: ['index.html', 'pixi.html', 'phaser.html'] } } };

/** Plays each name in an engine. Returns its pictures at the stage's times, as base64 PNGs. */
export async function film(engineUrl, stage, names) {
  const { canvas, play } = await (await import(engineUrl)).start(stage);
  return names.map((name) => {
    const player = play(name);
    let now = 0;
    return stage.times.map((time) => {
      for (; now < time; ++now) {
        player.advanceOneMs();
      }
      player.draw();
      return canvas.toDataURL().split(',')[1];
    });
  });
}

// The shader of docs/programmers/drawing.md, followed by the colour of the engine's own object.

export const vertexGlsl = `
attribute vec2 aPosition, aUv;
attribute vec4 aTint, aFlash;
uniform mat3 uToClip;
varying vec2 vUv;
varying vec4 vTint, vFlash;

void main() {
  vUv = aUv;
  vTint = vec4(aTint.rgb * aTint.a, aTint.a);
  vFlash = aFlash;
  gl_Position = vec4((uToClip * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
}`;

export const fragmentGlsl = `precision highp float;
uniform sampler2D uPage;
uniform vec4 uColor;
varying vec2 vUv;
varying vec4 vTint, vFlash;

void main() {
  vec4 color = texture2D(uPage, vUv) * vTint;
  gl_FragColor = vec4(mix(color.rgb, vFlash.rgb * color.a, vFlash.a), color.a) * uColor;
}`;

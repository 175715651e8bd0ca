import { Matrix, Shader, Texture, UniformGroup } from 'pixi.js';
import { fragmentGlsl, vertexGlsl } from '../engines/glsl.js';

// The same as the GLSL, for WebGPU.
const wgsl = `
struct Placement { uToClip: mat3x3<f32>, uColor: vec4<f32> }
@group(0) @binding(0) var<uniform> placement: Placement;
@group(1) @binding(0) var uPage: texture_2d<f32>;
@group(1) @binding(1) var uSampler: sampler;

struct Corner {
  @builtin(position) position: vec4<f32>,
  @location(0) uv: vec2<f32>,
  @location(1) tint: vec4<f32>,
  @location(2) flash: vec4<f32>,
}

@vertex
fn place(
  @location(0) aPosition: vec2<f32>, @location(1) aUv: vec2<f32>,
  @location(2) aTint: vec4<f32>, @location(3) aFlash: vec4<f32>,
) -> Corner {
  let position = placement.uToClip * vec3(aPosition, 1.0);
  return Corner(vec4(position.xy, 0.0, 1.0), aUv, vec4(aTint.rgb * aTint.a, aTint.a), aFlash);
}

@fragment
fn shade(at: Corner) -> @location(0) vec4<f32> {
  let color = textureSample(uPage, uSampler, at.uv) * at.tint;
  return vec4(mix(color.rgb, at.flash.rgb * color.a, at.flash.a), color.a) * placement.uColor;
}`;

export function createPlacement() {
  return new UniformGroup({
    uToClip: { type: 'mat3x3<f32>', value: new Matrix() },
    uColor: { type: 'vec4<f32>', value: new Float32Array(4) },
  });
}

export function createShader(placement: UniformGroup): Shader {
  return Shader.from({
    gl: { name: 'kinesprite', vertex: vertexGlsl, fragment: fragmentGlsl },
    gpu: { vertex: { source: wgsl, entryPoint: 'place' }, fragment: { source: wgsl, entryPoint: 'shade' } },
    resources: { placement, uPage: Texture.EMPTY.source, uSampler: Texture.EMPTY.source.style },
  });
}

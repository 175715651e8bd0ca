// Written for OpenGL 2.0 and OpenGL ES 2.0, so that it runs wherever there is any OpenGL.
uniform highp vec2 targetSize;

attribute highp vec2 pixel;
attribute highp vec2 texel;
attribute highp vec4 region;
attribute lowp vec4 tint;
attribute lowp vec4 flash;

varying highp vec2 fragmentTexel;
varying highp vec4 fragmentRegion;
varying lowp vec4 fragmentTint;
varying lowp vec4 fragmentFlash;

void main() {
    fragmentTexel = texel;
    fragmentRegion = region;
    fragmentTint = tint;
    fragmentFlash = flash;
    gl_Position = vec4((pixel / targetSize * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
